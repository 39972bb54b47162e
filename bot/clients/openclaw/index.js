// Written by `anotado connect openclaw`. It only carries text between OpenClaw and Anotado's hooks.
import { execFile, spawnSync } from "node:child_process";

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

// A hook on replies makes OpenClaw hold back streaming, and hooks can be registered only while the plugin loads.
function isAnyRuleEnforced([program, ...options]) {
  return Boolean(program && spawnSync(program, [...options, "enforced"], { input: "{}", timeout: PATIENCE_MS }).stdout?.length);
}

async function opening(command, context, fields) {
  const session = `${context.agentId} ${fields.session_id}`;
  const text = openings.get(session) ?? (await run(command, ["start"], fields));
  if (text && !openings.has(session)) {
    openings.set(session, text);
    setTimeout(() => openings.delete(session), KEPT_MS).unref();
  }
  return text;
}

// A heartbeat, a scheduled job or another agent also starts a turn.
function isTyped(context) {
  const isSubagent = context.sessionKey?.includes(":subagent:");
  const origin = context.inputProvenance?.kind ?? "external_user";
  return (context.trigger ?? "user") === "user" && origin === "external_user" && !isSubagent;
}

// The gateway's default agent has the name that `connect` was given. Each other one goes by its id.
function defaultAgent(config) {
  const entries = Object.entries(config?.agents?.entries ?? {}).map(([id, entry]) => ({ ...entry, id }));
  const agents = entries.length ? entries : (config?.agents?.list ?? []);
  return (agents.find((agent) => agent.default) ?? agents.find((agent) => agent.id === "main") ?? agents[0])?.id ?? "main";
}

export default {
  id: "anotado",
  name: "Anotado",
  register(api) {
    const command = api.pluginConfig?.command ?? [];
    const checksReplies = isAnyRuleEnforced(command);
    const about = (context) => ({
      cwd: context.workspaceDir,
      session_id: context.sessionId ?? context.sessionKey,
      agent: context.agentId === defaultAgent(api.config).toLowerCase() ? undefined : context.agentId,
    });
    api.on("before_prompt_build", async (event, context) => {
      const isSlack = [context.channel, context.messageProvider].includes("slack");
      const start = await opening(command, context, { ...about(context), unchecked: !checksReplies });
      const rules = await run(command, ["prompt"], {
        ...about(context),
        prompt: event.currentUserMessage ?? event.prompt,
        typed: isTyped(context),
        slack_id: isSlack ? context.senderId : undefined,
      });
      return { appendSystemContext: start || undefined, prependContext: rules || undefined };
    });
    if (checksReplies) {
      api.on("before_agent_finalize", async (event, context) => {
        const turn = event.runId ?? context.runId ?? event.sessionId;
        const reason = await run(command, ["reply"], {
          ...about(context),
          cwd: context.workspaceDir ?? event.cwd,
          session_id: turn,
          last_assistant_message: event.lastAssistantMessage,
          stop_hook_active: sentBack.delete(turn) || event.stopHookActive,
        });
        if (!reason) return undefined;
        sentBack.add(turn);
        setTimeout(() => sentBack.delete(turn), KEPT_MS).unref();
        return { action: "revise", reason };
      });
    }
    for (const event of ["before_compaction", "session_end"]) {
      api.on(event, async (_, context) => {
        await run(command, ["end", "--detach"], { ...about(context), hook_event_name: event });
        openings.delete(`${context.agentId} ${about(context).session_id}`);
      });
    }
  },
};
