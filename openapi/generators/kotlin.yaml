# For openapi-generator.
generatorName: kotlin
inputSpec: openapi/openapi.json
outputDir: build/clients/kotlin
additionalProperties:
  packageName: cardtable
  artifactId: cardtable
  library: jvm-okhttp4
  serializationLibrary: gson
  useCoroutines: true
