"""Words for what only the service has: logs of tables, webhooks and an operator's catalogs."""
