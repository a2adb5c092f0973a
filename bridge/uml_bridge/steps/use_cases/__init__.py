"""Use-case descriptions as procedures: each extension becomes a branch of the main flow."""
