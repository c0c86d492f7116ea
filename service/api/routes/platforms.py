"""What a platform asks about itself: its webhooks and its usage."""

from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.schemas.requests import EmptyRequest
from service.limits import Load
from service.views import platforms
from service.views.platforms import Usage, WebhookStatus, WebhookTest

blueprint = Blueprint("Platform", "An API key's own webhooks and usage.")

ATTEMPTS_PER_MINUTE = 60  # tests and resumptions, which each make the service call the receiver


@blueprint.operation(
    "GET /v1/webhooks", Who.PLATFORM, Load.DIAGNOSIS, returns=WebhookStatus, takes_lang=False
)
def get_webhook_status(call: Call) -> WebhookStatus:
    """See how your webhooks stand

    Only the operator can change where they go.
    """
    return platforms.webhook_status(call.services.webhooks.status(_name(call)))


@blueprint.operation(
    "POST /v1/webhooks/test",
    Who.PLATFORM,
    Load.DIAGNOSIS,
    body=EmptyRequest,
    returns=WebhookTest,
    takes_lang=False,
)
def send_test_webhook(call: Call) -> WebhookTest:
    """Send a test webhook

    A signed `webhook.test` goes to your receiver at once, even while webhooks are stopped, and is
    not retried. A repeat of this request sends it again with the same `webhook-id`.
    """
    call.account.count_use("webhook attempts", ATTEMPTS_PER_MINUTE)
    answer = call.services.webhooks.send_test(_name(call), call.key("test webhook"))
    return WebhookTest(answer.error is None, answer.status, answer.error)


@blueprint.operation(
    "POST /v1/webhooks/resume",
    Who.PLATFORM,
    Load.DIAGNOSIS,
    body=EmptyRequest,
    returns=WebhookStatus,
    takes_lang=False,
)
def resume_webhooks(call: Call) -> WebhookStatus:
    """Resume your webhooks

    This lifts a 410 or a pause, and all that wait for a retry are tried now.
    """
    call.account.count_use("webhook attempts", ATTEMPTS_PER_MINUTE)
    call.services.webhooks.resume(_name(call))
    return platforms.webhook_status(call.services.webhooks.status(_name(call)))


@blueprint.operation("GET /v1/usage", Who.PLATFORM, Load.DIAGNOSIS, returns=Usage, takes_lang=False)
def get_usage(call: Call) -> Usage:
    """See what you have used

    For the last 35 days. It answers even when your budgets are spent.
    """
    return platforms.usage(call.services.usage.by_day(_name(call)), *call.account.left())


def _name(call: Call) -> str:
    assert call.caller.platform
    return call.caller.platform
