# The workspaces that `init` knows. Files and folders with a usual name, ADR folders among them, are in names.yml.
#
#   in:      the folders to look in
#   when:    one of these must be there too
#   anywhere: in place of `in` and `files`, the same for a file's name in any visible folder
#   files:   each pattern's `kind` and `shape`, as under `sources`; `written` makes it the file for new entries
#   sure:    false to only tell of them
Anotado:
  in: ["{memory}"]
  files:
    feedback/*.json: {kind: correction}
OpenClaw:
  in: ["{home}"]
  when: [SOUL.md, IDENTITY.md, MEMORY.md]
  files:
    USER.md: {kind: identity}
    TOOLS.md: {kind: loaded}
Learnings:
  in: ["{home}/.learnings", .learnings]
  files:
    FEATURE_REQUESTS.md: {kind: ignore}
    "*.md": {kind: lesson}
Claude Code's memory:
  in: ["{memory}", "{memory}/*", .claude/memory, .claude/memory/*]
  files: &memories
    feedback_*.md: {kind: correction, shape: file}
    feedback-*.md: {kind: correction, shape: file}
    user_*.md: {kind: calibration, shape: file}
    project_*.md: {kind: rule}
    reference_*.md: {kind: rule}
Claude Code's memory as the vault:
  in: [., feedback, user, project, reference]
  when: [feedback_*.md, ../feedback/feedback_*.md]
  files: *memories
Claude Code's memory in a project:
  in: [.claude/memory]
  files:
    MEMORY.md: {kind: loaded}
    "**/*.md": {kind: rule}
Claude Code:
  in: ["{home}", .]
  files:
    CLAUDE.md: {kind: loaded}
    AGENTS.md: {kind: loaded}
    .claude/CLAUDE.md: {kind: loaded}
    .claude/lessons.md: {kind: lesson}
    .claude/rules/**/*.md: {kind: rule, shape: list}
Memory bank:
  in: ["{memory}", "*", "*/*", .*/memory-bank, .*/*/memory-bank]
  when: [activeContext.md, productContext.md, projectbrief.md, systemPatterns.md]
  files:
    decisionLog.md: {kind: decision}
    "*.md": {kind: loaded}
Cline and Roo:
  in: [.]
  files:
    .clinerules: {kind: rule, shape: list}
    .roorules: {kind: rule}
    .roo/rules: {kind: rule, shape: list}
aioson:
  in: [.aioson]
  files:
    context/project.context.md: {kind: rule, written: true}
    context/project-pulse.md: {kind: loaded}
    context/dev-state.md: {kind: loaded}
    context/decisions.md: {kind: decision}
    rules: {kind: rule, shape: list}
    learnings/**/*.md: {kind: lesson, shape: file}
Files for one mode, one agent or another client:
  in: [.]
  sure: false
  files:
    .aioson/context/**/*.md: {kind: loaded}
    .roo/rules-*/**/*.md: {kind: rule, shape: list}
    .cursorrules: {kind: rule}
    .windsurfrules: {kind: rule}
    .junie/guidelines.md: {kind: rule}
    .github/instructions/**/*.md: {kind: rule, shape: list}
    .github/copilot-instructions.md: {kind: rule}
    .*/memory/*.md: {kind: loaded}
    .*/memories/*.md: {kind: loaded}
Any client's folder of rules, for the project or a part of it:
  in: [.*/rules, .*/steering, .clinerules, "*/.*/rules", "*/*/.*/rules", "*/.*/steering", "*/*/.*/steering"]
  sure: false
  files:
    "**/*.md": {kind: rule, shape: list}
    "**/*.mdc": {kind: rule, shape: list}
Instructions for one folder, one person or another client:
  sure: false
  anywhere:
    "*CLAUDE*.md": {kind: loaded}
    "*AGENTS*.md": {kind: loaded}
    "*GEMINI*.md": {kind: loaded}
    AGENT.md: {kind: loaded}
    agents.md: {kind: loaded}
    claude.md: {kind: loaded}
Each of Claude Code's subagents:
  in: [.claude/agent-memory/*]
  sure: false
  files:
    "*.md": {kind: rule}
