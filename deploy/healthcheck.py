"""The image's health check, since it has no curl.

It asks for liveness: a platform restarts an unhealthy container, and that cannot mend a store.
"""

import os
import sys
from http.client import HTTPConnection

connection = HTTPConnection("127.0.0.1", int(os.environ["PORT"]), timeout=4)
connection.request("GET", "/healthz")
sys.exit(connection.getresponse().status != 200)
