# For openapi-generator.
generatorName: swift6
inputSpec: openapi/openapi.json
outputDir: build/clients/swift
additionalProperties:
  projectName: Cardtable
  library: urlsession
  responseAs: AsyncAwait
