# OpenAPI has no words for a WebSocket: its handshake answers 101, and no operation carries its messages.
openapi.json:
  operation-2xx-response:
    - "#/paths/~1v1~1socket/get/responses"
  no-unused-components:
    - "#/components/schemas/SocketMessage"
    - "#/components/schemas/SocketRequest"
