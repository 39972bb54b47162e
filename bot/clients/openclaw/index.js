// Written by `anotado connect openclaw`. It only carries text between OpenClaw and Anotado's hooks.
import { execFile } from "node:child_process";

// OpenClaw builds its system prompt anew on every turn, so a session's opening rules are kept for a while.
const KEPT_MS = 10 * 60 * 1000;
const PATIENCE_MS = 14 * 1000;
const openings = new Map();
const sentBack = new Set();

function run([program, ...options], call, fields) {
  return new Promise((resolve) => {
    const done = (error, text) => resolve(error ? "" : text);
    const { stdin } = execFile(program, [...options, ...call], { timeout: PATIENCE_MS }, done);
    stdin.on("error", () => {});
    stdin.end(JSON.stringify(fields));
  }).catch(() => "");
}

async function opening(command, context) {
  const session = context.sessionId ?? context.sessionKey;
  const text = openings.get(session) ?? (await run(command, ["start"], { cwd: context.workspaceDir }));
  if (text && !openings.has(session)) {
    openings.set(session, text);
    setTimeout(() => openings.delete(session), KEPT_MS).unref();
  }
  return text;
}

// A heartbeat, a scheduled job or another agent also starts a turn.
function isTyped(context) {
  return (context.trigger ?? "user") === "user" && (context.inputProvenance?.kind ?? "external_user") === "external_user";
}

export default {
  id: "anotado",
  name: "Anotado",
  register(api) {
    const command = api.pluginConfig?.command ?? [];
    api.on("before_prompt_build", async (event, context) => {
      const isSlack = [context.channel, context.messageProvider].includes("slack");
      const fields = {
        prompt: event.currentUserMessage ?? event.prompt,
        cwd: context.workspaceDir,
        slack_id: isSlack ? context.senderId : undefined,
      };
      const [start, rules] = await Promise.all([opening(command, context), run(command, ["prompt"], fields)]);
      if (isTyped(context)) run(command, ["hear", "--detach"], fields);
      return { appendSystemContext: start || undefined, prependContext: rules || undefined };
    });
    api.on("before_agent_finalize", async (event, context) => {
      const turn = event.runId ?? context.runId ?? event.sessionId;
      const reason = await run(command, ["reply"], {
        last_assistant_message: event.lastAssistantMessage,
        stop_hook_active: sentBack.delete(turn) || event.stopHookActive,
        cwd: context.workspaceDir ?? event.cwd,
      });
      if (!reason) return undefined;
      sentBack.add(turn);
      setTimeout(() => sentBack.delete(turn), KEPT_MS).unref();
      return { action: "revise", reason };
    });
    for (const event of ["before_compaction", "session_end"]) {
      api.on(event, async (_, context) => {
        await run(command, ["end", "--detach"], { cwd: context.workspaceDir });
      });
    }
  },
};
