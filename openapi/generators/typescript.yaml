# For openapi-generator. The client needs nothing but `fetch`.
generatorName: typescript-fetch
inputSpec: openapi/openapi.json
outputDir: build/clients/typescript
additionalProperties:
  importFileExtension: .js # so that Node loads it with no bundler
