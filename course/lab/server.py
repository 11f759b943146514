"""The course's part of the Jupyter server: its kernel, and a server extension.

The extension is switched on by `config/jupyter_server_config.d`. It adds to the user's own hooks
and page settings, which a setting in `settings.py` would replace.
"""

from typing import TYPE_CHECKING, Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpecManager
from traitlets import default

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class OwnKernel(KernelSpecManager):
    """Offers only the server's own Python. A user's "python3" kernel may be another install."""

    @default("kernel_dirs")
    def _kernel_dirs_default(self) -> list[str]:
        return []

    def find_kernel_specs(self) -> dict[str, str]:
        """Return the one kernel, even if the user's configuration allows only others."""
        return {NATIVE_KERNEL_NAME: self.get_kernel_spec(NATIVE_KERNEL_NAME).resource_dir}


def drop_widget_views(model: dict[str, Any], **_: object) -> None:
    """Save each widget as its static picture: a saved view reopens as "model not found"."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    notebook = model["content"]
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: "ServerApp") -> None:
    """Keep the command line's settings from being overridden under their older names.

    JupyterLab, which is linked after this, turns `NotebookApp.root_dir` or `LabApp.root_dir` in a
    configuration file into `ServerApp.root_dir`, whatever the command line says.
    """
    for section in ("NotebookApp", "LabApp"):
        for name in server.cli_config["ServerApp"].keys() - server.cli_config[section].keys():
            server.config[section].pop(name, None)


def _load_jupyter_server_extension(server: "ServerApp") -> None:
    server.contents_manager.register_pre_save_hook(drop_widget_views)
    server.web_app.settings.setdefault("page_config_data", {}).update(
        buildAvailable=False,  # or a dialog may offer to rebuild JupyterLab in front of a class
        buildCheck=False,
        courseSlidesMessages=dict(server.config.get("SlideMessages", {})),  # see slides.py
    )
