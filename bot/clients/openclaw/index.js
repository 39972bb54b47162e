// Written by `anotado connect openclaw`. It only carries text between OpenClaw and Anotado's hooks.
import { execFile, spawnSync } from "node:child_process";

// OpenClaw builds its system prompt anew on every turn, so a session's opening rules are kept for a while.
const KEPT_MS = 10 * 60 * 1000;
const PATIENCE_MS = 14 * 1000;
const LONGEST_QUESTION = 512; // OpenClaw would cut it
const openings = new Map();
const sentBack = new Set();
// The context of a tool call does not say where its agent works.
const workspaces = new Map();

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

// A run from the command line has an owner too, but no channel in which to ask them.
function canAsk({ requester }) {
  return Boolean(requester?.senderIsOwner && requester.channel);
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
      cwd: context.workspaceDir ?? workspaces.get(context.agentId),
      session_id: context.sessionId ?? context.sessionKey,
      agent: context.agentId === defaultAgent(api.config).toLowerCase() ? undefined : context.agentId,
    });
    api.on("before_prompt_build", async (event, context) => {
      workspaces.set(context.agentId, context.workspaceDir);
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
    const toolCall = (event, context) => ({ ...about(context), tool_name: event.toolName, tool_input: event.params });
    // OpenClaw blocks a call whose hook fails, so nothing here may throw.
    api.on("before_tool_call", async (event, context) => {
      if (event.toolKind === "code_mode_exec") return undefined; // JavaScript, whose own tool calls come here too
      const check = (can_ask) => run(command, ["tool"], { ...toolCall(event, context), can_ask }).then(JSON.parse).catch(() => ({}));
      let { reason, question } = await check(canAsk(context));
      if (question?.length > LONGEST_QUESTION) ({ reason, question } = await check(false));
      if (reason) return { block: true, blockReason: reason };
      if (!question) return undefined;
      // A question that nobody answers goes to the owners in Slack.
      const onResolution = (decision) => (["timeout", "cancelled"].includes(decision) ? check(false) : undefined);
      return { requireApproval: { title: "Anotado", description: question, allowedDecisions: ["allow-once", "deny"], onResolution } };
    });
    const afterACommand = async (event, context) => {
      if (!event.error && !event.result?.details?.exitCode) await run(command, ["ran"], toolCall(event, context));
    };
    api.on("after_tool_call", afterACommand, { matcher: ["exec"] });
    if (checksReplies) {
      api.on("before_agent_finalize", async (event, context) => {
        const turn = event.runId ?? context.runId ?? event.sessionId;
        const reason = await run(command, ["reply"], {
          ...about(context),
          cwd: context.workspaceDir ?? event.cwd,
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
