# For openapi-generator.
generatorName: dart
inputSpec: openapi/openapi.json
outputDir: build/clients/dart
additionalProperties:
  pubName: cardtable
  pubLibrary: cardtable
