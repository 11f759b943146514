"""JupyterHub for one class on one server. See docs/classroom.md.

Run it, as root, with the `jupyterhub` of the environment that holds the course.
"""

import sys

c = get_config()  # noqa: F821

# Only this machine can connect. For a class, put an HTTPS proxy in front, or set ssl_cert,
# ssl_key and "https://0.0.0.0:443" here: students log in with their passwords.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# The students are the members of a Unix group.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"students"}

# Copies or upgrades the student's lessons, then starts JupyterLab on lesson 00.
# Add "--lang=zh" to start every student in Chinese.
c.Spawner.cmd = [sys.executable, "-P", "-m", "course.lab.hub"]

# A whole class logs in during the same minute.
c.Spawner.start_timeout = 300
c.Spawner.http_timeout = 300
c.Spawner.environment = {"OPENBLAS_NUM_THREADS": "1"}

# Each open lesson holds a kernel. Free those idle for an hour with no browser attached.
c.Spawner.args = ["--MappingKernelManager.cull_idle_timeout=3600"]
