"""What load balancers and Prometheus ask."""

from contextlib import suppress

import gevent
from flask import Response

from service import metrics
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.errors import ApiError, Code
from service.limits import Load
from service.store.errors import StoreUnavailable
from service.store.health import is_reachable
from service.views.responses import Health

blueprint = Blueprint("Operations", "Probes and metrics.")


@blueprint.operation("GET /healthz", Who.ANYONE, Load.FREE, returns=Health, takes_lang=False)
def get_liveness(call: Call) -> Health:
    """Check that the process is alive

    This does not touch the store, so an outage there gets no healthy process restarted.
    """
    return Health("ok")


@blueprint.operation(
    "GET /readyz",
    Who.ANYONE,
    Load.FREE,
    returns=Health,
    errors=[Code.UNAVAILABLE],
    takes_lang=False,
)
def get_readiness(call: Call) -> Health:
    """Check that this instance should get requests

    It is not ready while it shuts down, or while it cannot reach the store.
    """
    is_draining = call.services.is_draining
    if is_draining or not is_reachable(call.services.client):
        reason = "is shutting down" if is_draining else "cannot reach the store"
        raise ApiError(Code.UNAVAILABLE, f"This instance {reason}. Use another.")
    return Health("ok")


@blueprint.operation(
    "GET /metrics", Who.OPERATOR, Load.FREE, returns="text/plain", takes_lang=False
)
def get_metrics(call: Call) -> Response:
    """Get Prometheus metrics

    They are summed over this instance's workers. If the operator has set a metrics token, it must
    be sent as the bearer token. Only then do they name platforms.
    """
    services = call.services
    depths = services.outboxes.sizes()
    with suppress(StoreUnavailable):
        depths.update({each.name: 0 for each in services.platforms.all() if each.webhook})
    metrics.export_webhook_results(depths)
    is_closed = bool(services.settings.metrics_token)
    # In a thread, since it reads the files of every worker that this instance has ever had.
    text = gevent.get_hub().threadpool.apply(metrics.exposition, (depths, is_closed))
    return Response(text, content_type="text/plain; version=0.0.4; charset=utf-8")
