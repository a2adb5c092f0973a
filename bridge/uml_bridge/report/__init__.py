"""The review page, which `--report` writes for reading and `review` serves for deciding. `assets` is its front end."""
