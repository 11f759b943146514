"""`course export --live`: JupyterLite, with this package and these notebooks inside it."""
