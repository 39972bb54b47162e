"""views.* and apps.connections.open."""

from bot.sandbox.cast import APP
from bot.sandbox.wire import Json, Refusal, Violation
from bot.sandbox.world import World


def open_view(world: World, arguments: Json) -> Json:
    return {"view": world.views.open(str(arguments.get("trigger_id")), arguments.get("view", {}))}


def update_view(world: World, arguments: Json) -> Json:
    return {"view": world.views.update(str(arguments.get("view_id")), arguments.get("view", {}), arguments.get("hash"))}


def publish_view(world: World, arguments: Json) -> Json:
    if not world.grants.home_tab:
        raise Violation("not_enabled", "the manifest does not enable the Home tab")
    if arguments.get("user_id") not in world.workspace.users:
        raise Refusal("user_not_found")
    return {"view": world.views.publish(arguments["user_id"], arguments.get("view", {}), arguments.get("hash"))}


def open_connection(world: World, arguments: Json) -> Json:
    if not world.grants.socket_mode:
        raise Violation("not_enabled", "the manifest does not enable Socket Mode")
    return {"url": f"ws://{world.address}/link?ticket={world.sockets.issue_ticket()}&app_id={APP}"}
