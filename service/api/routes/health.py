"""What load balancers and Prometheus ask."""

import hmac

from flask import Response

from service import metrics
from service.api import callers
from service.api.callers import runtime
from service.api.operations import Blueprint, Who
from service.api.schemas.responses import Health
from service.tables.errors import Code, Refused
from service.tables.tokens import digest

blueprint = Blueprint("Operations", "Probes and metrics.")


@blueprint.operation("GET /healthz", Who.ANYONE, answers=Health)
def get_liveness() -> Health:
    """Check that the process is alive

    This does not touch the store, so an outage there gets no healthy process restarted.
    """
    return Health("ok")


@blueprint.operation("GET /readyz", Who.ANYONE, answers=Health, errors=[Code.UNAVAILABLE])
def get_readiness() -> Health:
    """Check that this instance should get requests

    It is not ready while it shuts down, or while it cannot reach the store.
    """
    if not runtime().is_ready():
        reason = "is shutting down" if runtime().draining else "cannot reach the store"
        raise Refused(Code.UNAVAILABLE, f"This instance {reason}. Use another.")
    return Health("ok")


@blueprint.operation("GET /metrics", Who.OPERATOR, answers="text/plain")
def get_metrics() -> Response:
    """Get Prometheus metrics

    They are summed over this instance's workers. If the operator has set a metrics token, it must
    be sent as the bearer token.
    """
    token = runtime().settings.metrics_token
    if token and not hmac.compare_digest(digest(token), digest(callers.bearer())):
        raise Refused(Code.UNAUTHORIZED, "Send the operator's metrics token as the bearer token.")
    text = metrics.exposition(runtime().outbox_depths())
    return Response(text, content_type="text/plain; version=0.0.4; charset=utf-8")
