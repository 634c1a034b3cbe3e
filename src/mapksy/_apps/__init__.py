"""The applications: tools that use the models. Each tool is a package, with a module for each format."""
