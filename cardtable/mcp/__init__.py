"""`cardtable mcp`: a Model Context Protocol server. docs/language-models.md is its manual."""
