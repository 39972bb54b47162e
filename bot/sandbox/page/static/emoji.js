// The common emoji, by Slack's names. Any other name is shown as it was written.

const EMOJI = new Map(
  Object.entries({
    "+1": "👍", "-1": "👎", arrow_right: "➡️", bar_chart: "📊", bell: "🔔", bookmark: "🔖", books: "📚",
    brain: "🧠", bulb: "💡", bust_in_silhouette: "👤", busts_in_silhouette: "👥", calendar: "📆", clipboard: "📋",
    compass: "🧭", construction: "🚧", eyes: "👀", fire: "🔥", gear: "⚙️", handshake: "🤝", heart: "❤️",
    heavy_check_mark: "✔️", hourglass: "⌛", hourglass_flowing_sand: "⏳", inbox_tray: "📥",
    information_source: "ℹ️", large_green_circle: "🟢", large_yellow_circle: "🟡", ledger: "📒",
    leftwards_arrow_with_hook: "↩️", link: "🔗", lock: "🔒", mag: "🔍", memo: "📝", newspaper: "📰",
    no_entry: "⛔", no_entry_sign: "🚫", octagonal_sign: "🛑",
    page_facing_up: "📄", pencil: "📝", pencil2: "✏️", pray: "🙏",
    pushpin: "📌", question: "❓", raised_hand: "✋", red_circle: "🔴", repeat: "🔁", robot_face: "🤖",
    rotating_light: "🚨", scales: "⚖️", slightly_smiling_face: "🙂", smile: "😄", sparkles: "✨",
    speech_balloon: "💬", tada: "🎉", thinking_face: "🤔", thumbsdown: "👎", thumbsup: "👍", warning: "⚠️",
    wastebasket: "🗑️", wave: "👋", white_check_mark: "✅", x: "❌",
  }),
);

export const emoji = (name) => EMOJI.get(name) ?? `:${name}:`;

export const withEmoji = (text) => text.replace(/:([\w+-]+):/g, (_, name) => emoji(name));
