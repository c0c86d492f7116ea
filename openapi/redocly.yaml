# The strictest rule set that Redocly ships, in which every warning is an error.
extends: [recommended-strict]
telemetry: "off"
rules:
  info-license: "off" # the contract states no terms of its own
  operation-4xx-response: "off" # the catalog's list and the probes take nothing that could be wrong
  operation-description: error
  parameter-description: error
  no-invalid-media-type-examples: error
