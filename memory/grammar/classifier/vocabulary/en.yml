# English. The parts of this file are described in ../lexicon.py, and the notation in ../patterns.py.
# Phrases are separated by semicolons or line breaks. Case and apostrophes make no difference.

abbreviations:
  you: u ya
  your: ur
  please: pls plz plse
  thanks: thx ty tks
  do not: don't
  did not: didn't
  does not: doesn't
  is not: isn't
  was not: wasn't
  are not: aren't
  have not: haven't
  should not: shouldn't
  can not: can't cannot
  that is: that's
  what is: what's
  there is: there's
  here is: here's
  you are: you're
  you have: you've
  we have: we've
  I have: I've
  I am: I'm
  before: b4
  tomorrow: tmrw tmr
  ok: okay

terms:
  # Verbs of a command.
  save: |
    (save|log|record|register|note|store|propose|capture|memorize|memorise|document|jot)
    (write|note|jot|put|take) [this|that|it] down; (make|take) [a] note [of]; for the record
    (saving|logging|recording|noting|registering|archive|catalog|enshrine|formalize|formalise)
    (get|have) (this|that|it) (logged|recorded|saved|noted|on record|written down); (write|jot|note) down
    for (the|your) (log|records|notes|memory); (commit|committing) [this|that|it] to
  put: |
    (add|put|file|open|create|raise|flag|mark|track|append|keep|leave)
    (write|make|treat|stick|drop|enter|include|update|consider|count|chalk)
    (report|suggest|submit|insert|adding|logging|flagging|raising|noting|proposing|recording); I propose
    (tag|label|classify|pop|throw|chuck|toss|park|pin|push|send|move|turn|call|draft|start|set)
    (bank|stash|surface|map|filing|opening|tracking|marking|putting|leaving|write up|queue|carry|slap|shove|plug)
  saved: |
    (saved|logged|recorded|noted|stored|captured|documented|tracked)
    (filed|added|flagged|marked|treated|written down|down|on record)
  remember: |
    remember [to]; (do not|never) forget [to|about]; (keep|bear) [this|that|it] in mind
    (something|one thing|one|worth) (to remember|remembering|to keep in mind|keeping in mind)
    [just] so you (know|remember); for future reference; (hold|hang) on to (this|that); make a mental note [of]
    be aware that
  request: |
    (can|could|would|will) (you|we); I (want|need|would like) (you to|to); I'd like (you to|to); let's; let us
    go ahead and; (do not forget|remember|make sure|be sure) to; we should; you (can|should)
    (we|you) (need|have|ought) to
    (would you mind|mind|do me a favor and|do me a favour and|I'd like to|I want to|time to|better)
    (worth|might want to|need to|gotta|let me|I'll|I am going to|going to)
  favour: (can|could|would|will) you
  task: |
    (translate|summarize|summarise|review|proofread|draft|rewrite|rephrase|format|explain|build|generate)
    (prepare|make|calculate|print|forward|compare|analyze|analyse|read|fix|send|update)
    (install|write|create|give|check|grade|plan|remove|run|try)
  negation: |
    (not|never|nobody); do not [ever|bother to]; no need to; (do not|does not) (need|have) to; let's not
    not (a|an|yet|really); (do not|does not) want (you to|to)
    (should not|must not|won't|no point|stop|rather not|without)
    (wouldn't|would not|would never|quit)
  refusal: nothing; anything; none of

  # What else a command is made of.
  pointer: |
    (this|that|it|these|those|above|the following|this one|that one); what (I|you|he|she|they) [just] (said|wrote)
    (this|that|the|the last|the previous) (info|information|message|answer|reply|point|detail|tip|bit|fact)
    (this|that|the) (thread|comment|part|line|note above|message above|last one|last bit|above)
    all (this|that|of this|of that); [the] below
  as: as; under; up as
  in: (in|to|into|on|onto|for)
  article: (a|an|the|my|our|your|of)
  definite: the
  qualifier: |
    (new|learned|learnt|pending|important|another|one more|open|key)
    (big|major|minor|quick|small|critical|high|low|medium)
    (project|team|final|official|external|technical|potential|possible|proposed|made|identified|standing|real|serious)
    (of the day|for today|for tomorrow|for next time|for the future|today's|alert)
    worth (saving|keeping|noting|logging|recording); to (log|record|note|track|remember|save); (good|hard|main|urgent)
    (operational|commercial|financial|legal|regulatory|compliance|security|schedule|process|data|vendor)
    (known|huge|severe|blocking|upstream|internal|outstanding|unresolved|emerging|fresh)
    (personal|general|default|formal|firm|painful|expensive|hard won|useful|valuable|tiny|little|last|second|extra)
    (additional|top|live|active|shift|end of day|eod|today|tomorrow|spotted|found|reached|taken|noted)
    (of the week|from today|from yesterday|for monday|for the team|for the project)
    (of mine|on my end|I learned|we learned|for the books|time)
    (we should|we need to|I want to|to) (record|log|track|note|save|flag|capture|watch|add|raise|keep)
  filler: |
    (here|now|too|also|down|somewhere|for me|for us|for later|for future reference|going forward)
    (entry|item|register|log|list|file|rule|note|notes|proposal|record)
    (quickly|real quick|officially|formally|asap|as well|then|away|up|tracker|doc|section)
    (pile|bucket|board|backlog|radar|feedback|folder|book|journal|ledger|one)
    so (we|you|I) (do not forget|remember|do not repeat it); before I forget; for you
  aside: |
    [and] (wait for|await|awaiting|pending|subject to|for) [my] (approval|ok|sign off); for me to approve
    [and] (I'll|I will|let me) (approve|review) [it] [later]; for [my] review
  place: |
    (lessons|learnings|corrections|preferences|escalations|handoff|handover|decisions|risks|gaps|dependencies|today's)
    (lessons.md|corrections.md|preferences.md|escalations.md|sessions.md|decisões.md|riscos.md|gaps.md|dependências.md)
  memory: memory; vault
  ambiguous: (dep|learning|takeaway|takeaways|prefs|adr)
  elsewhere: |
    (drive|pdf|excel|xlsx|csv|docx|spreadsheet|sheet|slide|slides)
    (deck|database|db|server|disk|desktop|dropbox|usb|crm|chart)
    (calendar|video|zoom|browser|config|package.json|requirements.txt|localstorage|cookie|profile)
  strategic: (strategic|permanent|permanently|forever)
  tactical: (tactical|temporary)
  permission: (authorization|authorisation|autonomy|permission)
  statement: |
    (this|that|it|here) [one] (is|was|counts as|goes in|goes to|should be); it's; there is; let (this|that) be
    (we|I) (have|have got|got|found|have found|see|spotted|identified|made|have made)
    (this|that|it) [one] (is|was) (definitely|clearly|officially|now|really|probably)
    that is [definitely|clearly|officially]
    (this|that|it) [one] (belongs|goes|should go|needs to go|can go|qualifies|deserves) [in|on|under|as]
    (got|found|spotted|noticed|identified|sounds like|one for|here comes|I noticed|we are carrying)
    (that one's|this one's|that'd be|that would be|that makes it)
  that: that; the fact that
  of: of
  about: (about|re|regarding|from|with); (around|saying|concerning|covering|noting)
  reason: reason; why; rationale
  courtesy: |
    (oops|whoops|hmm|hm|um|uh|wait|excuse me|pardon|apologies|I am sorry|damn); please; kindly; thanks; thank you
    cheers; (hi|hey|hello|oh|ok|yo|btw|fyi|team|folks|all right|alright|great|cool|lol|ugh|sorry)
    good (morning|afternoon); by the way; heads up; (hiya|morning|guys|everyone|mate|dude|bot|well|ah|right|look)
    (listen|quick one|one more thing|ps|nb|important|yikes|argh|no no|hold on|hang on)
    if (you can|possible|you could); when you (can|get a chance|have a sec)
  connective: |
    (and|so|but|also|then|just|now|anyway|actually)
    (plus|oh and|anyways|honestly|finally|lastly|maybe just|again|generally|in general|personally)
  tag: (ok|alright|got it|please|deal|understood|yeah); , right
  subject: |
    (I|we|he|she|they|will|would|should|who|always|usually|did|you)
    (already|might|may|maybe we)

  # Words that the cues below are built from.
  speaker: |
    (I|you|we|I have|I already|I just|you have|you just|you also)
    (for not|sorry for)
  laughter: (lol|lmao|lmfao|rofl|hah|heh|xd)
  supposing: |
    (if|whether|unless|maybe|once|until|if we|if I|if you|suppose|wish)
    (what if|imagine|imagine if|assuming|in case|hopefully|not sure|if they)
    (if it|when we|as soon as|before we|I wonder if|have not|has not|yet to)
  reproach: |
    where did you get; how many times; who (said|told you)
    again you; why did you
  you: you; you have
  body: |
    (board|committee|team|leadership|management|partners|owners|directors|execs|council)
    (group|everyone|trustees|founders|panel|governors|members|sponsor|steerco|steering)
  must: (must|should|has to|have to|needs|need|gotta|may not)
  language: (english|spanish|french|portuguese|british|american)
  often: |
    (every|each) (day|week|month|quarter|morning|evening|night|sprint|time|monday|tuesday|wednesday|thursday|friday)
    (mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays)
  always: (always|never)
  do: |
    (send|use|put|write|answer|reply|respond|include|cite|show|give)
    (keep|avoid|start|end|format|attach|call|add|list|sort)
    (round|link|lead|mention|spell|sign|quote|summarize|summarise|address|tag)
    (cc|post|express|report|group|be|ping|check|schedule|name)
    (stick|skip|drop|omit|leave|make|treat|number|label|export|convert|share|copy|repeat|cut|open|close)
    (flag|highlight|bold|break|split|order|rank|lay|present|display|provide|state|note|refer|tell|explain)
    (verify|confirm|double check|run|draft|prefix|suffix|limit|cap|batch|bundle|thread)
    (dm|email|message|text|notify|remind|assume|go|get|abbreviate|capitalize|capitalise)
    (translate|paste|embed|book|follow|deliver|bring|separate|specify|say|apologize|apologise)
  doing: |
    (sending|using|putting|writing|adding|including|calling)
    (repeating|apologizing|apologising|starting|tagging|pinging|saying)
    (signing|opening|ending|closing|attaching|rounding|explaining|summarizing)
    (summarising|asking if|hedging|copying|posting|giving|padding)
  did: |
    (put|wrote|used|cited|said|sent|pulled|took|calculated)
    (counted|listed|included|called|quoted|picked|gave|added|marked)
    (reported|copied|attached|booked|scheduled|applied|spelled|labeled|labelled|linked|got|entered|assumed|read|set)
    (treated|had|gave me|made|took|left|kept|drew|built|ran|chose|told|thought|spelt|typed)
    (priced|billed|charged|rounded|converted|described|named|stated|claimed|written|given|taken|showed|summed|averaged)
  reckoned: |
    (calculated|counted|cited|quoted|listed|pulled|applied|assumed|rounded|converted)
    (labeled|labelled|attributed|treated|summed|averaged|priced|spelled|spelt)
  erred: |
    (misread|misunderstood|misspelled|misspelt|miscounted|miscalculated|misquoted|mislabeled|mislabelled)
    (misheard|misinterpreted|misattributed|misclassified|misstated|mistook|mistyped|mistranslated)
    (confused|conflated|swapped|forgot|forgotten|missed|skipped|ignored|invented|hallucinated|fabricated|omitted)
    (flipped|reversed|inverted|transposed|overlooked|overstated|understated|duplicated|botched|garbled|goofed|failed to)
    (mixed|messed|screwed|made|mucked) [it|that|this|them|those] up; (left|missed) [it|that|them] (out|off)
    double counted; made [a|an|another|the same] (mistake|error); got (it|that|this|me) [all] wrong
    (should not|could not) have
  wrong: |
    (wrong|incorrect|inaccurate|false|backwards|mistaken|swapped|outdated)
    (stale|out of date|reversed|flipped|mixed up|way off)
    (untrue|erroneous|upside down|the wrong way round|the wrong way around)
  hollow: |
    (no|nope|nah|not|is|it's|was|are|were|do|did|does)
    (have|still|again|all|quite|really|totally|completely|exactly|at all|so|very)
    (you|your|I|me|my|the|a|an|what|how|for|to|at|of|up|one|there|here|think|afraid|got|get|gave|made|be|seems|looks|am)
    (mistake|error|misunderstood|misheard|understand|messed|screwed|right|correct)
    (true|bad|answer|response|reply|result|thing|command)
    (asked|ask|meant|mean|wanted|want|said|say|need|needed|expected|looking)
    (redo|fix|try|retry|over|check|question|request|sense|make|makes)
    (but|no no|it is|that is|an|any|some|in|on|with|about|way|off)
    (close|even|near|yet|time|this time|once more|once again|another|different|something|else|information)
    (info|output|choice|option|task|action|job|good|useless|terrible|awful|poor|nonsense)
    (rubbish|absolutely|definitely|entirely|simply|clearly|obviously|kind of|bit|little|seem|sounds|believe)
    (guess|feel|can|could|would|will|should|must|may|might|let's|we|has)
    (had|been|done|doing|getting|giving|given|give|told|tell|talking|saying|asking)
    (hoping|after|heard|hear|listen|listening|understood|supposed|intended|requested|expecting|expect|like)
    (mind|mistakes|errors|properly|correctly|accurate|valid|proper|appropriate|acceptable|helpful|help|work)
    (working|failed|fail|yourself|never|out|missed|point|start|repeat|recheck|rectify|change)
    (answered|replied|responded|followed|follow|instructions|words)
  consult: |
    (ask|asking|consult|consulting) me
    (check|checking|confirm|confirming|clear it|talk|talking|speak) [in|back] (with|to) me
    (run|running) (it|that|this|them|_ _|_) (by|past) me; (escalate|escalating|escalated) [it|that|this|them] to me
    (go|goes|going) through me; (get|getting|ask for|wait for|waiting for) (my ok|my approval|my sign off|my go ahead)
    (get|getting|ask for|wait for|waiting for) (my permission|approval|permission)
    (clear|clearing|verify|discuss|agree|align|raise|sync|check|confirm|validate) (it|that|this|them|_ _|_) with me
    (verify|align|sync|double check|touch base|clear) with me; (escalate|escalates|escalating) [straight|directly] to me
    (escalate|defer|refer) (_|_ _|_ _ _) to me
    (get|getting|ask for|wait for|seek|request|obtain) [my] (ok|sign off|signoff|go ahead)
    (get|getting|ask for|wait for|seek|request|obtain) [my] (blessing|green light|confirmation)
    wait for me to (approve|confirm|decide|review|sign off); (approved|signed off|cleared|reviewed|okayed) by me
    ask (first|before)
  notify: |
    (tell|telling|ping|pinging|notify|warn|call|show|showing) me; (let|letting) me know; (loop|looping) me in
    (come|comes|bring it) to me; (alert|page|text|dm|message|cc|tag|involve|inform|get|grab|wake|phone|ring) me
    (bring|pull|loop|cut) me in
    (flag|hand|pass|send|route|forward) [it|that|this|them|those] [over|up|straight|off] to me
    (bring|kick|leave|bump|raise) [it|that|this|them|those] [over|up|straight|off] to me; give me a heads up
    (come|comes|go|goes) (straight|directly|back) to me
    I (want|need) to (know|hear|be told) (first|right away|immediately|straight away|before|about it)
  consent: |
    my [explicit|written|prior] (ok|approval|sign off|signoff|permission|go ahead)
    my [explicit|written|prior] (say so|review|consent|authorization|confirmation|green light)
    my (blessing|thumbs up|say|yes|signature|eyes|input|knowledge|call|authorisation|all clear)
    (I|I have) [explicitly|personally] (approve|approved|sign off|signed off|say so|said so)
    (I|I have) [explicitly|personally] (ok it|okayed|confirm|confirmed|reviewed|seen it)
    (I|I have) [explicitly|personally] (give the go ahead|give the ok|give the green light|say yes|tell you to)
    (approval|ok|yes|sign off) from me; (I have|I've) (seen|read|checked|looked|had a look|given|okayed)
    me (seeing|reading|checking|reviewing|approving|signing|knowing|okaying)
  alone: |
    on your own; by yourself; yourself; autonomously; unilaterally
    (alone|independently|solo|at your discretion|on your own authority|by your self)
  threshold: |
    (above|over|more than|exceeds|anything|any|whenever|involves|involving|in doubt|unsure)
    (greater than|larger than|bigger than|higher than|longer than|beyond|exceeding|past)
    (every time|any time|anytime|everything|all|every|not sure)
  form: |
    (report|reports|summary|summaries|answer|answers|reply|replies|response|responses)
    (table|tables|spreadsheet|spreadsheets|chart|charts|graph|graphs|slides|deck)
    (decks|format|formatted|formatting|lists|bullet|bullets|prose|plain text|markdown)
    (message|messages|email|emails|dm|dms|thread|threads|slack|pdf|pdfs)
    (csv|attachment|attachments|link|links|document|documents|docs|screenshot|screenshots|recap)
    (recaps|digest|brief|briefs|briefing|memo|notes|minutes|agenda|agendas)
    (status|update|updates|alert|alerts|notification|notifications|notified|pinged|reminder|reminders|draft|drafts)
    (proposal|proposals|quote|quotes|estimate|estimates|invoice|invoices|forecast|forecasts|writeup|tldr|changelog)
    (numbers|figures|amounts|dates|times|timestamps|sources|citations|units|decimals)
    (decimal|percent|percentages|currency|metric|metrics|imperial|acronyms|abbreviations|totals)
    (utc|timezone|time zone|celsius|kilos|kilometers|24 hour|iso)
    (lines|paragraph|paragraphs|sentence|sentences|one page|pager|title|titles|heading)
    (headings|headers|subject line|column|columns|bold|emoji|emojis|caption|captions)
    (footnotes|at the top|up top|up front|sorted|grouped|broken down|exclamation)
    (tone|formal|informal|casual|jargon|spelling|wording|plain english|short)
    (shorter|concise|terse|detailed|detail|details|bottom line|options|examples)
    (explanation|explanations|preamble|fluff|caveats|disclaimers|recommendation|first name)
    (receive|send me|you send|you give|you write|you use|you ask|you keep|you to|that you)
    (if you|when you|meetings|calls|schedule|rota|roster|shifts|code block)
    (pr|prs|diffs|dashboard|presentation|deadline|deadlines|ticket|tickets)
    (source|number|figure|date|price|total|name|names|photos|phone|sms|results|analysis|calculations|post|posts)
    (copy|script|checklist|tasks|comparison|weekly|sign offs|greeting|ping|pings|sql|query|queries|diff|commit messages)
  business: |
    (client|clients|customer|customers|vendor|vendors|supplier|suppliers|project|contract|contracts)
    (board|committee|patient|patients|students|orders|inventory|menu|campaign|production|process)
    (sales|prices|pricing|budget|meeting|launch|release|staff|shipment|shipments)
  leisure: |
    (lunch|dinner|breakfast|brunch|snack|snacks|coffee|tea|latte|espresso|beer|wine|pizza|sushi|tacos|thai)
    (burger|burgers|burrito|bbq|cake|chocolate|ice cream|donuts|bagels|sandwich|curry|eat|drinks|pub|happy hour)
    (beach|mountains|vacation|holiday|holidays|weekend|football|soccer|game|movie|movies|film)
    (sequel|netflix|music|song|concert|gym|jogging|a walk|to walk|walking|bike|cycling)
    (stairs|sleep|nap|cooking|guitar|weather|summer|winter|window seat|aisle)
    my (son|daughter|kid|kids|mom|mum|dad|mother|father|wife|husband)
    my (partner|girlfriend|boyfriend|grandma|brother|sister|cat|dog|life|wedding|toddler)
    (cats|dogs|puppy|birthday|secret santa|diet|umbrella|from home)
    (dentist|rain|bed|my train|my bus|my car|my flight|the station|the airport)
    (pharmacy|diner|gas station|grocery|groceries|party|zoo|swim|to fish|married|milk|the kids)
    my (grandpa|grandfather|grandmother|uncle|aunt|neighbor|neighbour)
  keyword: (prefer|decided|always|agreed|learned|approval); (remember|escalate)

names:
  lesson: |
    (lesson|lessons|learning|learnings|takeaway|takeaways|lessons.md|lesson.md); (lesson|lessons) (learned|learnt)
    (gotcha|retro item|post mortem note)
  correction: |
    (correction|corrections|corrections.md); (your|agent) (mistake|error); (mistake|error) (of yours|on your part)
    (errata|erratum)
  preference: (preference|preferences|prefs|preferences.md)
  escalation: |
    (escalation|escalations|escalations.md|authorization|authorisation|autonomy); (approval|escalation) (rule|policy)
    (escalation|autonomy|authority|approval) (rules|limit|threshold|boundary); (guardrail|standing authorization)
  handoff: |
    (handoff|handoffs|handover|sessions.md); hand (off|over); (today's|next|current) session; session (notes|log)
    pending item; (handovers|handoff.md); (open|carry over|carryover) item; (tomorrow's|this) session
    session (file|handoff); as pending
  tone: tone; tone [of|and] voice; tone-voice.md; (tone|voice|style) (rule|note|guide|guideline)
  calibration: |
    [people|person] (calibration|calibrations); people-calibration.md
  agent-decision: (agent|agent's|operational|operating) (decision|decisions); agent-decisions.md
  decision: (decision|decisions|decisions.md|adr); as decided
  risk: (risk|risks|risks.md)
  gap: (gap|gaps|gaps.md); blind spot
  dependency: (dependency|dependencies|dependencies.md|dep)

endings:
  past: ed
  infinitive: ify; ize; ise
  gerund: ing

cues:
  # What speaks against a capture.
  idiom: |
    (market|price|course|color|colour|error|auto|spelling) correction; correction (fluid|factor|officer)
    (piano|guitar|driving|swimming|tennis|life|history|math|music|yoga|english|french) (lesson|lessons)
    lesson (plan|plans); (machine|deep) learning; learning (curve|rate); gap (year|between|analysis)
    (wage|pay|gender|age|generation) gap; mind the gap; (rent|price|privilege|cost) escalation
    dependency (injection|hell); (npm|pip|dev|peer|python) (dependency|dependencies)
    (take|taking|run|took) (the|a|that) risk; at your own risk
    risk (free|appetite|assessment|section|slide|chart|score|premium); (court|fed|court's|referee's|rate) decision
    decision (tree|maker|makers|making); (system|browser|cookie) preferences
    (I|I'd) (prefer|rather|would rather) not [to] (say|comment|know|answer|talk|think|go there|get into)
    (skin|dial|ring) tone; (went|go|goes|going|gone) wrong; (I was|I am|I could be|I might be|if I am) wrong
    (nothing|what is) wrong; get me wrong; wrong (channel|chat|window|thread); never mind; you never know; as always
    it depends; (depends|depend) on (you|the weather|the day|how you); always (happy|a pleasure|welcome)
    (any questions|if you have questions|if you need anything|if you need help|if you want) [,] [just] <consult> $
    (go|come|help) <alone>; (vision|posture|gamma|paint|stock|lens|bias|keystone|grammar) correction
    correction (tape|facility); corrections (officer|facility|department)
    (department of|essay|exam|homework) corrections
    (maths|science|spanish|chemistry|physics|violin|singing|ski|surf|dance|riding|art) (lesson|lessons)
    (reading|grammar|private|trial|first|next|today's|tomorrow's|swim|golf|sunday) (lesson|lessons)
    lesson (planning|slides|notes for|observation|starts|schedule|time|video|recording)
    (teach|taught) (him|her|them) a lesson
    learning (objectives|outcomes|platform|management|disability|and development)
    (thigh|panel|air|door|skills|funding|price|time|coverage|employment|resume|cv) gap
    gap (store|jeans|insurance|filler|fill); (close|bridge|closing|bridging|fill|fill in) the (gap|gaps)
    (privilege|war|military) escalation
    (unmet|missing|broken|circular|build|runtime|package|transitive) (dependency|dependencies)
    (maven|gradle|node|apt|drug|alcohol|chemical) (dependency|dependencies)
    (install|installing|update|upgrade|bump|resolve|resolving) [the|all|all the|its] dependencies
    dependency (error|errors|problem|problems|tree|graph|conflict|array)
    (high|low|at) risk (patient|patients|pregnancy|youth|students|group|groups|of rain)
    (flight|fall|fire|flood|credit) risk $; (worth the|calculated) risk; no risk ($|of|to|in|at|that|for)
    risk (it|averse|management|manager|team|committee|factor|factors|board game); (game|play|playing) [of] risk
    (split|jury|judge's|var|umpire's|buying|purchase|admissions|tough|good|great|bad|best|worst|your|right) decision
    decision (fatigue|day|letter)
    (dietary|seating|seat|user|notification|display|app|account|sound|network|editor) (preference|preferences)
    (no|in order of) preference; (matter of|personal) preference $
    (ringtone|tone deaf|muscle tone|two tone|tone it down|tone down)
    (sensor|scale|monitor|printer|camera|battery|screen) calibration
    (prior|card|payment|insurance) (authorization|authorisation); authorization (header|code|token|failed)
    (chinese|indian|a|get) takeaway $; (something|anything|what's|whats|nothing) [is|was|seems|went] wrong
    wrong (with|room|number $|person|floor|building|bus|train|tab|button|foot|side of the bed|way $)
    (am I|I am|I was|did I|I did|I) [do|doing|get|got|did] [it|something|that|this] wrong; (not|prove me|right or) wrong
    if (that is|it's|it is|this is) wrong
    you (missed|forgot) (a great|a good|the party|the fun|the cake|lunch|nothing|your)
    you (did|made) (great|well|good|a great|a good|my day|it $); you (nailed|saved|rock|were right|are right)
    (I|I'd) (prefer|rather|would rather) not $; I'd rather (die|be|not know)
    never (heard|seen|been|tried|used|had|thought|knew|say never|too late|gets old|a dull|gonna|going to|works|worked)
    always (has|been|was|is|the way|good to|nice to|something|a good|wanted|thought|works|worked)
    better late than never; (almost|not|like) always
    (let me know|ping me|tell me|text me|call me|message me|dm me) (when|once|as soon as) (you are|it's|it is|done|ready|you get|you finish|you have|that is)
    (let me know|tell me|ping me|ask me) if (you need|you have|you want|that works|it works)
    (let me know|tell me|ping me|ask me) if (that helps|anything is|you can|you get); let me know (what|how|your)
    (do not|never) ask me (why|how|$); (if you ask me|ask me anything|ask me later)
    (start|go|eat|begin|leave) [ahead] without me
    (see|try it|try|suit|enjoy|treat|brace|introduce|do it|compile it|build it) [for] yourself
    (depends|depend) on (what|how|which|whether|who|where|your|the person|my mood|traffic)
    (<notify>|<consult>) before you (leave|go $|head|come|get here|log off|go home|take off|drive|arrive)
    gap (in|under|behind|near) the (fence|wall|door|floor|roof|hedge|window)
    gap (in|under|behind|near) the (seal|clouds|traffic|schedule|calendar|market)
    (write|make|create|prepare|plan) [me] a lesson (on|about|for)
    no [,] (thanks|thank you|worries|problem|rush|need $|it's fine|that is fine)
    no [,] (that is ok|it's ok|all good|idea|clue|not yet|I am good|I am fine)
    decision (is yours|is his|is hers|is theirs|meeting); my _ is (blocked|stuck)
    (port|drain|road|sink|toilet|nose|account|card|site|number|popup) is blocked; going with _ to
    note to (the|all|everyone|staff|parents); risk of (rain|snow|frost|showers|thunder)
    (from now on|from today|starting today|starting now) [,] (I am|I'll be|I will be); (going|moving) forward with
    (next session|next shift) (is|starts|begins|will be) (at|on|in|tomorrow); who is on [the] next shift
    (book|reserve|schedule|reschedule|cancel|confirm) [_ _|_ _ _] [for] the next session
    ^ remember (when|the time|that time|the day) (the|I|he|she|they|that|you)
    ^ for the record [,] I (did|was|never|told|said|am)
    ask me twice; <wrong> (to|of them|of him|of her|of me) _; so <wrong> <laughter>
    I meant to (ask|thank|tell|mention|send)
    [that is|this is|it's] not what I (meant|wanted) to (send|paste|attach|post|share|upload)
    you missed (the|a|our|today's) (meeting|call|standup|party|show|talk); you did not make (a|any) (mistake|mistakes)
    (fix|correct) (this|that|it) [for me|please] : ""; we picked (up|it up|them up)
    we agreed (it|he|she|they) (was|were)
    [the] decision is (tomorrow|today|due|pending|at|on|expected); decision pending $
    <gap> (in|on) (my|his|her|their) (calendar|schedule|cv|resume|diary|day|teeth)
    (save|record|store) the (corrections|lesson|lessons|preferences|handoff) (and|as a pdf|as pdf)
    (create|write|draft|make) (a|an) <name> (template|memo|form|letter|checklist|policy); note the tone of
    (put|sort) the <name> (in|into) (a table|a list|order|alphabetical); we learned (a lot|so much|loads)
    what we learned (will|goes|can|should)
    (thanks|thank you) for (<consult>|<notify>) [first|before|beforehand]; can not believe; you should not have $
    (fix|correct) (this|that) : _ _ _; whenever you (can|have time|have a|get a|are ready|want|like)
    next time (we meet|I see)
    (from today|starting today) the <business>; rather you than me; call me (on|at|back|later|when|after|tomorrow|this)
    ^ (pick up|continue|resume|carry on) [from] where you (left off|stopped|were) $; (my|your) call (with|in|at)
    (lesson|class) (is|was) (at|cancelled|canceled|postponed|tomorrow|today|over)
    by default (the|it|this) [_] (uses|exports|is)
    ^ anything else [,] <notify> $; mark (the|this|that) <name> as (done|resolved|complete|closed)
    add (a|an) (lesson|correction) to the (course|module|syllabus|curriculum|article|story)
    ^ no [new|more|open|other] <name> (today|tonight|tomorrow|yet|needed|this|from|for|here|so far)
    nothing (left|pending|remaining) [for|to]
  reported: |
    (said|says|saying|told me|told us|wrote|replied|yelled|asked|claims|was like|complained)
    (tells me|tells us|told them|told him|told her|announced|mentioned|insists|insisted|thinks|reckons|posted|tweeted)
    (texted|emailed|shouted|goes :|heard that|read that|apparently|according to|quote :|rumor has it|dreamt|dreamed)
    ^ (tell|inform|remind|email|message|notify) (him|her|them|the|everyone|_ that)
    ^ let (him|her|them|the _|everyone|_) know
    ^ (translate|proofread|rewrite|rephrase|reword|polish|format|transcribe|edit) ... :
    (explaining|announcing|stating|telling them|confirming) (that|we|:)
    (the phrase|the sentence|the motto|the slogan|for example|example|subject line|titled|headline) [is] :
    ^ (write|draft|send|post|make|compose|prepare|reply|text|tweet) (a|an|this|to|back|with|them|him|her) ... :
    ^ (what if|imagine|suppose|supposing|pretend|let's say|say that|hypothetically|in theory)
    I (thought|assumed|figured)
    (in|at) my (old|last|previous) (job|company|team); (used to|as the saying goes|as they say)
    (sign|poster|label|manual|handbook) [on the _|by the _] reads; ^ (check|see|verify|find out) (if|whether)
  bystander: |
    ^ (I|we) (always|never) (get|got|have|had|saw|heard|received|said|forget)
    ^ (he|she|he's|she's) _
    ^ my (boss|manager|colleague|coworker|kid|son|daughter|mom|mum|dad|wife|husband|grandpa|grandma|neighbor|neighbour|cat|dog)
    ^ they (always|never|keep|usually); ^ (the|this) (system|app|site|form|portal) (does not|won't|never|always|only)
  narration: |
    already (<saved>|been <saved>); you just (type|write); (might|may) <save>
    <you> <saved>; who (told|asked) you
  withdrawn: |
    : (none|nothing|nil) [so far|yet|today|for now] $; , (ignore|ignore that|jk|just kidding|nvm|scratch that) $
    ^ <statement> (a|an) <name> , not (a|an|mine|ours); ^ (we have|got|there is) (a|an) (<escalation>|<correction>) , _
    : (see attached|attached|see attachment|tbd) $
  example: |
    ^ (e g|eg|example|for example|for instance) (,|:|.)
  eventuality: |
    ^ (if|when|should) ... (again|happens|recurs|repeats|is confirmed|works|works out) $
    ^ if (needed|necessary|you want|you think|you like|it helps|it makes sense)
  joking: |
    (jk|just kidding|only kidding|only joking|just joking|kidding $|thinking out loud)
    (thinking aloud|just venting|scratch that $|nvm|ignore that $|ignore me $|forget I said)
  once: |
    (this time|this once|just once|for once|for now|for today|just today)
    (for this one|on this one|today only|as a one off|right now|tonight|in this case); today I
    (prefer|rather) ... (today|tomorrow|this afternoon); I (think|guess) I (prefer|would prefer)
    when (you are done|you are ready|you are finished|you can|you get a|you have a)
    when (you finish|done|ready|it's ready|it's done); if (you can|possible|that is ok|you have time); yet $
  liking: ^ I [would] prefer
  today: (today|tomorrow|tonight|now|still|yesterday|asap|this week|by friday|by monday|by noon)
  occasion: |
    (the|this|our) (meeting|call|chat) (at|on|in the|after|before|starts|earlier|later); if that works
    (prefer|like) the (first|second|third|other|last|previous|new|old); (send|use|take) (that|this) one
    (a sec|a second $|a minute|a moment|brb)
    (hate|love) (meetings|mondays|it when the|it when my|it when they|it when people)
    it when you (get it right|do that $|nail); , I am (<gerund>|in a|at the|on the); , (I'll|I will) _
    this <form>; (rather|prefer to) (wait|hold off); preference is (monday|tuesday|wednesday|thursday|friday) $
    before (lunch|the meeting|the call|our call); , apparently $
    all (these|those); today $
  apology: |
    my (bad|mistake|fault|error|typo); I (messed|screwed|mixed|misread|forgot|misspoke|typed|goofed)
    I (read|opened|had|used|checked|pulled|grabbed|picked|attached|sent|pasted|was looking at|looked at|gave you) ... <wrong>
    (that was me|it was me|on my end|on me $|silly me)
  blameless: |
    <you> (already|flagged|caught|found|spotted|noticed|pointed out); <past> it already; (good|nice|great) catch
    your <form> (mentions|points out|flags|is enough|will do|to find)
    (on their side|on their end|in my original|, not you $)
    the (supplier|vendor|client|customer|bank) (is|was) <wrong>; ^ that is not it , the
  praise: |
    (perfect|perfectly|excellent|brilliant|awesome|nailed it|well done|good job|great job|great work|nice work)
    (nice one|spot on|love it|exactly right|lifesaver|looks good|looks great|all good|that is right|that works)
    (your _|your _ _|yours) (is|was|are|were) (fine|right|correct|ok|good); you were right
  complaint: |
    <wrong>; <erred>; (mistake|your error|nonsense|rubbish|not even close|incorrectly)
    (bad|terrible|poor|useless|awful) (answer|response|reply|result|job)
    (not|never) [quite|really|exactly|at all|even] [the|a|my|very] (right|correct|it|that|this|true|accurate)
    (not|never) [quite|really|exactly|at all|even] [the|a|my|very] (valid|what|answer|response|question|request|command)
    (not|never) [quite|really|exactly|at all|even] [the|a|my|very] (one|helpful|good|acceptable|proper|how)
    (you|that|this|it) (did not|do not|does not|are not) (understand|get|listen|listening|hear|answer)
    (you|that|this|it) (did not|do not|does not|are not) (make sense|make any sense|do what|do it|do that)
    I (did not|never) (ask|asked|say|said|mean|meant|want); (makes no sense|missed the point)
    I (meant|asked for|wanted) something (else|different)
    (correct|fix) (yourself|your); you have not (answered|understood|listened|followed|done|got)
  lasting: |
    <strategic> <lesson>; <lesson> is <strategic>; (this|that|it) [one] is <strategic> $; <strategic> (rule|principle)
    (make|keep|mark) (it|this|that) [as] <strategic> $
  general: |
    (we learned|we learnt|we have learned|taught us|showed us|the hard way|burned|burnt|bitten|our lesson|my lesson)
    (before|first|need|needs|must|should|better|pays|works|work|avoid|without|only|not|unless|otherwise|costs|beats)
    <lesson>; (that|:) ... <form>
  news: |
    that ... (is leaving|is moving|is retiring|is getting|is away|is off|was cancelled|was canceled|was postponed|has left)

  # Phrases that give a kind away.
  correction: |
    not [quite|exactly|at all] what I (asked|meant|wanted|said|need|needed|requested|had in mind)
    (that is|this is|it's|it is|that was|you are|still) [all|just|totally|completely|still|plain] <wrong> ($|about|again|too|because|since|it|the|you|<form>|for|on|in|now|and|but|I|we)
    ^ (wrong|incorrect) ($|_ $); (that is|this is|it's) not [quite] (right|correct|it|accurate|true|the right)
    ^ not quite $ _; I meant _ ... (not|instead); (no|sorry) [,] I meant; ^ (no|nope) [,] I (said|asked|wanted)
    <you> <did> ... (<wrong>|instead of|rather than|but it|but it's|but the)
    <you> <did> ... (but we|twice|, not|actually|should be|should have)
    (<wrong>|, not|but) ... you (wrote|said|put|used|listed|had); ^ (redo|fix|correct) (it|this|that) ($|with|using)
    ^ redo $; I (asked for|said|wanted) ... (, not|and you|but you); should (be|say|read|have been) ... , not
    (that is|this is|it's|those are|these are) the wrong; <you> <did> (the|an) (old|outdated|stale|previous)
    <you> [just|also|totally|completely|clearly|still|must have|may have] <erred>
    ^ the correct _ (is|was|are) ... (, not|you)
    you (have|have got|got) (the|my|her|his|their|our|it|that) ... <wrong> $; ^ I meant (the|a|our|for|in)
    I (did not|never) (ask for|asked for|ask you to|asked you to|told you to)
    where did you get (that|this|those|_ $|_ from|the _ from)
    you are (confusing|mixing|making things up|making that up|mistaken|misreading|double counting)
    I [have] already told you ($|that|this|to|not|we|it|the|twice); I told you (not to|to|before|twice)
    (you keep|you are still) (getting|mixing|confusing|forgetting|using the old)
    (that is|this is|it's|it is|that was) not [quite|exactly|really] (how I|the one|the _ I|the correct|who I|where I)
    ^ wrong (_ ,|_ _ ,|_ <work> $|again); ^ (no|nope) [,] not (that|this|the|those)
    I was (asking|talking) about ... not
    <you> (mixed|made|messed|screwed) (that|this|the|those|these|my) ... up $; (this|that) (is|was) not what (we|I|was)
    ^ (nope|nah) (that is|it's|those are|they are) (the|a|our|not); <you> left (the|a|my|our|that) ... (out|off)
    <you> left (_|_ _) (off|out of) (the|my|our|your|this|that)
  correction?: |
    you did not (include|use|follow|read|add|cite); ^ (it's|it is) ... , not
    ^ too (long|formal|wordy|verbose|vague|casual)
    ^ (that|this|those|these|the|your) ... (is|are|looks|look|was|were|came out) [all|still|just|totally] <wrong>
    (numbers|figures|total|totals|math|dates|date|tone) (is|are|looks|look) off
    (is|are|was|were|it's|that is) ... , not [the|a|in|on|at|per|by] _ $; ^ redo; ^ actually [,] (it's|it is|it was)
    the (correct|right) _ (is|was); (that|this|it) should (be|say|read|have been) ... not
    (that is|this is|it's|that was|reads|sounds|came out|^) (way|much|far|a bit|a little) too (long|formal|wordy|verbose|vague|casual|stiff|technical|generic|salesy|harsh|blunt)
    (that is|this is|that was) too (long|formal|wordy|verbose|vague|casual|stiff|technical|generic)
    I (asked for|wanted|requested) ... (got|not|instead); I did not (say|mean) (that|the)
    there is (a mistake|an error|a typo) in (your|the|that|this) <work>; (do not|never) do that again; ^ not _ , _ $
    ^ I meant _; (your|the) [_] (<work>|sheet|list|total|math) (is|are|was) <wrong>
    I (said|asked for|told you|wrote) ... you (<past>|<did>)
    (is not|are not|was not) _ , (it's|it is|she|he|they|that is) ... you; ^ (remove|take|drop|delete) that (from|out)
    who (said|told you)
    (that is|this is|those are|these are|it's) (the old|the previous|an old|last week's|last month's)
    (that is|this is|those are|these are|it's) (last year's|yesterday's|someone else's|a different|outdated)
    (you are|that is|it's|is|are) off by; (does not|do not) (look|seem|sound) (right|correct)
    you (dropped|lost|left off|doubled|changed|cut off|added an extra) (it|the|a|my|them|one)
    where is the ... I asked for; ^ not true
    ^ I (asked for|asked you for|asked you to|specifically said|clearly said|said no); I never (said|asked|told you)
    ^ (this|that|these|those) (is|are) not the
    (is|are|was) (spelled|spelt|written|calculated|labeled|labelled|listed|entered|translated|dated) (wrong|incorrectly)
    ^ (wait|hold on|hang on) , (that|this|those|these) (is|are|can not); ^ <you> <reckoned> _
    ^ actually [,] (she's|he's|they are|that is|she is|he is|we are); ^ no no ,; ^ (error|mistake) : ... , not
    (it's|is) (spelled|spelt) with; , I (wanted|asked for|meant) _; ^ not (right|correct|exactly|true) (,|:|.|—) _
    ^ (try again|start over|do it again) $
    ^ again <you> <did>; ^ you did it again $; ^ (read|check) (it|that|my _) again $; ^ I said (_|_ _) $
    ^ (no|nope) , (<number>|the other|the other _|in _|per _|by _|just _ _|only _ _) $
    ^ (<number>|monday|tuesday|wednesday|thursday|friday|saturday|sunday|<form>|_ <number>) , not (_|_ _) $
    ^ that is (last|next) (week|month|quarter|year) $; ^ that is not (her|his|their|my|our) _ $
    ^ that is _ , I (need|want) _
    ^ [the|your|these|those] <form> (do not|does not) (add up|match)
    ^ (that|this|your) <form> (is broken|does not exist|is dead)
    (these|those) are (duplicates|duplicated|made up)
    ^ (that is|this is) [all|just|totally|completely|still] <wrong> _
    ^ (no|nope) , (q1|q2|q3|q4) $; you answered (a different|another|the other) _
    ^ I wanted (it|them|that) (by|in|as|per)
  preference: |
    my preference is; (going|moving) forward ($|<do>|please|I|always|do not)
    ^ in [the] future [,] [please|just] [always|never|do not] <do>
    ^ do not ever <do>; ^ when you ... <always>; I (like|want|need) ... (always|by default|every time); I always want
    I never want; I (like|love|hate|do not like) [it] when you; ^ by default [,] <do>
    ^ <do> ... (by default|every time); ^ next time [,] [please] <do>
    (can|could) you always <do> (me|the|a|my|it|them|in); ^ do not <do> ... anymore; you can call me
    ^ (stop|quit) <doing> (me|<work>|every|so)
    I (prefer|would prefer|would rather) (you|that you|it when you|to be told|to be called|to hear|being)
    I'd (prefer|rather) (you|that you|it if you); ^ <always> <do> me; ^ call me _ (, not|from now on)
    ^ (do not|never) call me; with me [,] [it's] always; ^ default to; (from now on|going forward|henceforth) ... <form>
    I prefer (to see|to get|to read|seeing|getting)
    ^ always (give|show|include|put|send|write|list|cite|attach|format|round|lead|mention|quote|spell|sign|cc)
  preference?: |
    (I|we) [really|much|generally|always|strongly|would|do|usually] prefer; ^ prefer; works (better|best) for me
    ^ be (more|less|brief|concise|direct|blunt); ^ keep [your|the|all|my] <work> (short|brief|under|to|concise)
    ^ <always> <do>; ^ (avoid|no more|no|less|fewer|skip the|lose the|enough with the) <work> (in|on|when|$)
    ^ do not <do> <work> (in|on|when|to|unless); ^ when (you|I ask|I say) ... , [please|just] <do>
    ^ (stop|quit) <doing>; ^ (stop|quit) <gerund> ... <work>; <work> should (always|never)
    I like (to get|to receive|getting); <work> ... always (in|as|with|by|first); from (now|here) on
    (going|moving) forward; henceforth; ^ (start|switch to) (<doing>|using); I like (my|<work>)
    ^ do not (ping|tag|dm|message|call|cc|notify|email|text) me; ^ (get|go) straight to the point
    I like (having|seeing|it when); I (do not|never) want (to see|to get|to receive|you to|to be)
    (I'd like|I want|I would like) (all|every|everything|my) ... <past>
    (I'd like|I want|I would like) (all|every|everything|my) <work>
    ^ (every|each) (day|morning|week|month|monday|tuesday|wednesday|thursday|friday) [morning] [,] (<do>|I want)
  escalation: |
    <consult> (first|before|beforehand); before ... <consult>; <always> <consult>
    <notify> before (you|<doing>|any|anything); before ... <notify> first; only ... (with|after) <consent>
    (needs|need|requires|require|must have) <consent>; (must|has to|have to|needs to|need to) <consult>
    (go|goes) through me; escalate ... to me; (only I|I am the only one who) [can] (approve|decide|sign)
    (is|are) my call; (do not|never|can not|should not) (decide|approve|make|do|send|change|have) ... <alone>
    should have (asked|checked with|consulted) me; I (want|need) to (approve|review|sign off|see) ... (before|first)
    you are not (allowed|authorized|authorised) to
    (not|never) ... (unless|until) I (approve|say|confirm|ok|sign off|have approved)
    (above|over|more than|exceeds) ... <notify>; (goes|go|comes|come) to me (first|for approval)
    <threshold> ... (goes|go|comes|come) to me
    (above|over|more than|exceeds|anything|whenever|involves|involving|in doubt|unsure) ... <consult>
    <consult> (whenever|on any|for any|about any)
    (not|never|no|nothing) ... without [first] (<consent>|<consult>|<notify>|approval|sign off|a sign off)
    ^ (do not|never) ... without [first] (asking|permission|checking|me)
    (not|never|nothing|no|hold) ... (unless|until|before|till) <consent>; only ... (once|if|when|after) <consent>
    (stop|pause|hold|wait) and (<consult>|<notify>); <notify> before <gerund>
    (must|has to|have to|needs to|need to|should) be <consult>
    (is|are) (mine|for me) to (decide|approve|sign|make|handle); not (your call|yours to|up to you)
    I (get|have|want) [the] (final say|last word|final call|final sign off)
    I (approve|sign off on|sign|decide on) (all|every|any)
    you (do not|can not|may not) (get to|approve|authorize|decide|sign|commit|promise)
    (run|runs) (any|all|every|each|anything|everything) ... (by|past) me
    (clear|check|confirm) (any|all|every|each|anything) ... with me
    you (do not have|have no) [the] (authority|permission|mandate)
    I (need|want|have) to (ok|approve|sign off on|review|see|vet|clear) (every|all|any|each|anything|everything)
    (hold|park|queue) ... for <consent>; escalate [it|that|this|them|those] to me
  escalation?: |
    <notify> (before|first); before ... <notify>; escalate (to|immediately|right away|anything|any|it if)
    (needs|need|requires|require) _ (approval|sign off); (is|are) off limits; no more asking
    (next time|always) (ask|check) (first|before); (is|are) (mine|on me to decide)
    ^ (do not|never) (approve|authorize|sign|commit to|agree to|promise) (any|anything)
  licence: |
    (am|is|are|now) [now|fully|hereby] (allowed|authorized|authorised|permitted|cleared|empowered|free) to
    (has|have|given|gave|granted|grants) ... (autonomy|carte blanche|free rein|blanket approval|standing approval)
    (has|have|given|gave|granted) [me|you|the|full] (permission|authority|green light|go ahead) (to|for)
    (pre approved|preapproved|auto approve|auto approved|self approve); standing (permission|approval); feel free to
    without [first|ever] (asking|consulting|checking with|checking in|escalating|<consult>)
    ^ (do not|never|stop) [bother|ever] [to] (consult|escalate|escalating|check with|wait for approval)
    ^ (do not|never|stop) [bother|ever] [to] (ask|asking) [me|_] (before|first|for|about|again|anymore|$)
    (without|with no) [any|an|a|the|my|prior|human|_] (approval|permission|sign off|confirmation|<consent>)
    (on my own|by myself|autonomously|unilaterally|at my discretion|my own judgment|my own judgement)
    (trusts|trust|trusted) me (to|with); (delegated|handed|left) ... to me; (is|are) (mine|my call|up to me)
    (is|are) (up to you|your call|at your discretion|my own call)
  may: (can|may|ok to|okay to|fine to|safe to|go ahead|just)
  unchecked: |
    (on my own|on your own|on its own|by myself|by yourself|autonomously|unilaterally|independently|unsupervised)
    (without|with no) [any|an|a|the|my|prior|human|_] (approval|permission|sign off|review|confirmation|consent)
    without (waiting|telling|notifying); (at will|freely|at any time|whenever you like|whenever you want)
  waiver: |
    no (need|longer|more); (not|never) (need|needs|needed|required|require|requires|necessary|mandatory|have to)
    (need|needs|require|requires) no; (unnecessary|optional|waived|lifted|dropped|skip|bypass); no _ (needed|required)
    (do not|no need to) wait; need no one's; no _ _ (needed|required); no _ is (needed|required); no _ _ is (needed|required)
  oversight: |
    (ask|asking|consult|consulting|escalate|escalating|escalation|check with|checking with|check in|run it by)
    (approval|approvals|permission|sign off|signoff|confirmation|authorization|authorisation|consent|<consent>)
    (review|reviewer|be asked|ok|go ahead|green light)
  limit: |
    (ask|check with|consult|confirm with|notify|warn|tell|escalate|get approval|get permission) ... (before|first)
    before ... (ask|check with|consult|confirm with|notify|escalate|get approval|get permission)
    (needs|need|requires|require|must have) ... (approval|sign off|permission|confirmation|authorization)
    (approval|sign off|permission|confirmation) is (required|needed|mandatory); must be approved; [always] escalate
    (not|never|no|nothing) ... without ... (approval|permission|asking|sign off|confirmation|checking|consulting|ok)
    (not|never|no|nothing) ... until ... (approves|confirms|signs off|has approved)
    (get|obtain|wait for|await|seek|request|ask for) ... (approval|permission|ok|sign off|confirmation|go ahead)
    (stop|pause) and (ask|check|confirm|escalate|wait); (go|goes) (through|to) ... (first|for approval|for review)
    (must|has to|have to|needs to) ... (approve|approved|sign off|signed off|confirm|confirmed)
  scope: |
    ^ (if|when|whenever|before|because|since|for|on|in|above|over|any|anything|even|always|including|such as)
  ban: (is|are) (forbidden|prohibited|banned|off limits); no longer allowed; ^ (no|nothing) ... without
  leeway: |
    (exception|though)
    (only|except|unless|otherwise|but|else|instead|anymore|rest|others|ignore|override|overrides|disregard|allowed)
    (free|freely|proceed|directly|automatically|yourself|myself|used to|was|were|previously|if you want|as you like)
    (after the fact|afterwards|assume|silence|no reply|no answer|whenever you|at will|old rule|obsolete|revoked)
  grant: |
    (you can|you may|feel free to|go ahead and|ok to|fine to|free to) ... (on your own|autonomously)
    (you can|you may|feel free to|go ahead and|ok to|fine to|free to) ... (independently|at your discretion)
    (you can|you may|feel free to|go ahead and|ok to|fine to|free to) ... (without <consult>|without <notify>)
    (you can|you may|feel free to|go ahead and|ok to|fine to|free to) ... (without <consent>|without asking)
    (you can|you may|feel free to|go ahead and|ok to|fine to|free to) ... (without checking|without approval)
    you are (allowed|authorized|authorised|cleared|free) to
    you have [my|full|the] (permission|autonomy|authority|go ahead|green light|carte blanche)
    I (authorize|authorise) you
    (no need|do not need|do not have|no longer need) [to|for] (<consult>|<consent>|ask|check in|approval)
    (does not|do not) need <consent>; you (can|may) (approve|decide|spend|authorize) ... (up to|under|below)
    use your [own|best] (judgment|judgement|discretion); (is|are) your call; ^ (decide|handle|approve) ... <alone>
    (you can|you may|feel free to|ok to|fine to) ... (without running|without waiting|without my)
    (you can|you may|feel free to|ok to|fine to) ... (without me $|no need to ask|no approval)
    (under|below|up to|less than) ... (just do it|go ahead|you decide|you can approve|just approve)
    (under|below|up to|less than) ... (is fine to approve|is yours|do not ask|up to you); I trust you (to|with|on)
    you (can|may) (refund|comp|discount|sign off on|order|book|pay|issue|waive|offer) ... up to
    (stop|quit) asking [me] (for|before|about|every)
    ^ (do not|no need to) (wait for|bother asking) (me|<consent>) (to|on|for|before)
    (^|you are) (cleared|authorized|authorised|pre approved) (to|for)
    ^ (just|go ahead and) ... without (asking|<consult>)
  decision: |
    we [have|all|just|finally] (decided|opted|settled on); I [have] decided (that|we|on)
    we [have|all|just] (agreed|chose|chosen|picked|landed on|committed to)
    (it was|it's|it is|it has been|it's been|that is) (decided|agreed|settled); ^ (decided|agreed|settled) (:|—|that|to)
    that is final; the [final] decision (is|was); (we are|we're|we will|we'll) (going|go|sticking|stick) with
    <body> [has|have] (chose|signed off); final call; made the call
    <body> [has|have] (voted|opted|settled|picked|ruled|resolved|decided|agreed|approved|chosen|killed)
    we [have] (voted|resolved to|concluded that|signed off on|locked in)
    we [have] (ruled out|went with|made up our minds|reached a decision)
    (it's|it is|that is) (official|final|locked in|a go|a done deal) $
    (decision|call) (is|has been|was) (made|final|taken); ^ (decided|agreed|settled|locked in) (on|with|at|in|today|,)
    I [have] (settled on|made up my mind); I [have] decided to ... <work>; the verdict is
    we are (officially|definitely) <gerund>
  decision?: |
    let's (go|stick) with; ^ going with; (we are|we're|we will) (switching|moving|dropping|standardizing|adopting)
    (we are|we're|we will|we'll) (standardising|killing|keeping|staying with|sunsetting|retiring|discontinuing)
    (we are|we're|we will|we'll) (scrapping|cancelling|canceling|postponing|outsourcing|migrating|not renewing)
    (we are|we're|we will|we'll) (no longer|not going to|going ahead|moving forward with|switch to|drop the|keep the)
    the plan is (to|now); (we|I) approved
    (partners|board|committee|owners) [has|have] (signed off|greenlit|vetoed|rejected|said yes|said no)
    (leadership|management|legal|client) [has|have] (signed off|greenlit|vetoed|rejected|said yes|said no)
    (final answer|final word|verdict :|no going back|end of discussion|case closed|done deal|done debating|it's final)
    (won|wins) the (vote|bid|tender)
  lesson: |
    (learned|learnt|found out|found that out) ... the hard way
    (I|we) [have|just] (learned|learnt) (that|to|not|never|:|from); ^ (learned|learnt) (that|today|:)
    the [big|main|key] (lesson|takeaway) [here|from this] (is|was) (that|to|:|,|<always>|not|do not|you|we)
    moral of the story; note to self; today I learned
    ^ til (that|:|the); taught (us|me); never again :; (taught|showed) (us|me) (that|to|not|never|:)
    (what|one thing|something) (I|we) [have] (learned|learnt); (learned|learnt) (my|our) lesson
    (I|we) (got|have been|were) (burned|burnt|bitten)
    (I|we) [have|just] (learned|learnt) (today|yesterday|this week|last|something|the|you|it's); live and learn
    (learned|learnt|found out|found that out|found this out) [it|that|this] the _ way
  lesson?: |
    next time [,] we; ^ gotcha :; (looking back|rule of thumb|word to the wise|golden rule|the trick is)
    (should have known|won't make that mistake|not making that mistake|hard won)
    (every time|whenever|each time) we ... (breaks|fails|lose|slips|backfires|goes wrong|end up)
    (we|I) (noticed|now know|figured out|have found) that; next time [,] (let's|I'll|we'll)
    (in hindsight|now we know|pro tip|burned us|bit us)
    ^ turns out ... (so|always|never|need|needs|have to|only|unless|<work>)
    we (realized|realised|discovered|found out|learned); I (realized|realised|discovered|found out|learned) that
    never again _; (we|I) (learned|learnt) (a|the|this|it|our|so); we should (have|never have) <past>
    (I am|we are|we're) never <gerund> ... again
  handoff: |
    (for|in|until) [the] next session; ^ next session; pick (this|it|that) [back] up (tomorrow|next|on monday)
    (pick up|resume|continue) tomorrow; (I|we) (left off|stopped) (at|on|in); whoever picks (this|it) up
    (still pending|left to do|carry over) (:|for|to); still open (:|for tomorrow|for monday|for next)
    (pick|picks|picking) [this|it|that|things] [back] up (from|at|where|here|there|in the morning)
    (resume|continue|start|carry on) (from|at|with) ... (tomorrow|next session|next time|monday)
    (next shift|whoever is next|whoever is on|whoever takes over|for the morning crew)
    (leaving|parking) ... for (tomorrow|monday|the morning|next time); where (I|we) left off :
  handoff?: |
    left for tomorrow; is still pending
    ^ (tomorrow|monday|in the morning) [,] (start|begin|pick|finish|continue|resume); ^ for (tomorrow|monday) :
  dependency: |
    we (depend|rely|are dependent|are relying|are depending) on
    (is|are|we're|am|^) [still] (blocked|gated|stuck waiting) (by|on|until); we have a dependency
    is a (prerequisite|blocker) (for|to); (is|are) dependent on
    (depends|depend|hinges) on ... (signing|approving|delivering|sending|approval|delivery|finishing|being|getting)
    (we are|we're|is|are) (at the mercy of|held up by|on hold until|on hold pending|conditional on)
    (we are|we're|is|are) (stalled until|stuck until|reliant on|waiting on); (we|I) need ... before (we|I) can
    (has to|have to|must|needs to) ... before we can; nothing (moves|ships|happens|starts) until
    (is|are) (blocking|holding up|gating) (the|our|us); (is|are) (contingent|conditional|predicated) (on|upon)
  dependency?: |
    (we are|we're) waiting (on|for)
    ^ (the|our|this|everything|phase|launch|go live) ... (depends|depend|hinges|relies|rests) on
    ^ [still] waiting (on|for) ... (to|before); we need ... (in order to|first $|to be able)
    (needs|need|requires|require) (the|their|a) ... (first $|from _ first|before it can)
    we need (approval|sign off|access|a signature|the go ahead) from
  risk: |
    (there is|we have|I see) a [real|big|serious|high] risk (of|that|with|the|we); we (risk|run the risk|are at risk)
    the [main|biggest] risk [here] is
    (there is|we have) a [real|good|big|serious] (chance|danger|possibility) ... (slip|slips|miss|lose)
    (there is|we have) a [real|good|big|serious] (chance|danger|possibility) ... (late|fail|won't|not)
    (puts|put|putting) ... at risk; we (could|might|may) (lose|miss|run out|be fined|get fined|overrun)
  risk?: |
    at risk; is a risk; (could|might|may) (delay|derail|jeopardize|slip|blow); I am (worried|concerned) (that|about|the)
    my (worry|concern|fear) is; ^ if ... we (lose|will lose|miss|will miss|are stuck|are exposed|run out)
    single point of failure; (might|may) not (arrive|be ready|deliver|renew|make the); we are exposed
  gap: (there is|we have|I found|we found|I see|identified|spotted) a gap (in|on|with|around)
  gap?: |
    (nobody|no one) (owns|tracks|is responsible); (there is|we have) no (process|owner|documentation|policy|procedure)
    (we have|there is|we do not have|we lack|we are missing) [no|a|an|any] [documented|written|formal|clear] (process|procedure|owner|documentation|policy|runbook|playbook|checklist|visibility|backup plan|way to track|record of|protocol) (for|on|of|to|into|$)
    (nobody|no one) (monitors|checks|reviews|measures|is tracking|is in charge|has documented|maintains)
    (is not|are not|was never) (documented|tracked|written down) [anywhere]

  # Ideas that make a signal in pairs; see ../evidence.py.
  blame: |
    <you> [just|also|still|only|have|did not] (<did>|<past>); you did not _
    you (are|keep) [still] (using|counting|treating|looking|reading|quoting|calling|showing|assuming|including|putting)
    your (<work>|math|calculation|total|number|figure|version|list|analysis); you (were|are) <gerund>
    you have got (him|her|them|it|the)
  contrast: |
    (, not|and not|— not) (_ $|_ _ $|_ _ _ $|the|a|in|on|per|by)
    (instead|rather than|actually|in fact|as if|twice|again $)
    (I asked for|I wanted|I said|should be|should have|supposed to|down as)
    (but|,|—|when|.) (it's|it is|it was|they are|she is|he is|she's|he's|we are|that is) _
    (does not|do not) (exist|match|add up|apply); (no longer|last year's|the old)
    (redo|fix it|fix that|correct it|please fix|change it); (is not|are not|was not|does not have|has no) _
    (by mistake|by accident|wrongly|incorrectly)
    (was|has been|got) (cancelled|canceled|repealed|discontinued|replaced|superseded|renamed)
  fact: |
    ^ (the|that|this|those|these|our|it|she|he|they|we) ... (is|are|was|costs|starts|ends|closes) _
    ^ (the|that|this|those|these|our|it|she|he|they|we) ... (opens|expires|has|changed|moved|runs) _; ^ it's _
  fault: |
    <wrong>; (does not|do not) (match|add up); not (right|correct|accurate)
  denial: |
    ^ (no|nope|nah|no no|not quite|not really|wrong|negative) (,|.|—|:); ^ nope
    ^ (wait no|wait , no|um no|uh no|hmm no|oh no) (,|.|—|:); ^ (close|almost) but
  hesitation: |
    ^ (almost|close|er) (,|.|—|:)
  gate: |
    <consult>; <notify>; <consent>
  condition: |
    (above|over|more than|greater than|bigger than|beyond|exceeds|anything)
    (any|whenever|every time|involves|involving|in doubt|unsure)
    ^ if (a|an|the|anyone|someone|anybody|it|there|they|you are); (first|beforehand) $
    before (<gerund>|you|any|anything|it goes); (<always>|immediately|right away|straight away)
  norm: |
    ^ (every|each|all|any) ... <must> _; all (have to|need to|must)
    I (want|would like|expect) (our|all|every); I'd like (our|all|every); (as a general rule|generally speaking)
    ^ (answer|reply|respond|talk|speak) [to|with] [me] [only] in <language>; ^ <language> (spelling|only)
    ^ <often> ... (<do>|you|I want); ^ <always> <noun> _; ^ [<noun>] (stop|quit) <gerund>; ^ if ... ever
  requirement: ^ <noun> [_|_ _|_ _ _|_ _ _ _] <must> _
  duty: |
    ^ <noun> ... (go|goes) through <noun> (first|$); <noun> (handles|approves|owns|signs off|is in charge of); ^ only <noun> (can|may)
  custom: |
    ^ (we|we're|we are|our) ... (, not|not a|and not) _; ^ we (do not|only|never) (use|do|sell|serve|take|ship|open|offer)
    you keep <gerund>
  turning: |
    (we|we have) (moved to|switched to|stopped|dropped|no longer); let's (call|make) ... (final|official)
  standing: |
    from (now|here|today|this point) [on|onward|onwards|forward|on out]; (going|moving) forward; henceforth
    in [the] future; (whenever|every time|any time|anytime|each time) (you|I ask|there is); by default; as a rule
    (next time|starting today|starting now|for all future|for future|in all future)
    ^ when (I ask|you <do>|you make|you do|you build|<doing>)
  habit: |
    (always|never); (every|each) (day|week|month|morning|monday|tuesday|wednesday|thursday|friday|time|<work>)
    (in all|for all|on all|in any|in every|in everything) [my|your|the|our] _
  maxim: |
    ^ <always> <do>
  manner: |
    ^ (when|if there) ... , [please|just] <do>; always $; ^ <do> ... (with me|for me) $; ^ (for me|with me) ,
    ^ keep ... (to|under|short|brief|below|at); I (read|think|work|follow|scan) (better|best|faster); ^ do not <do>
    ^ (no more|skip the|drop the|lose the|cut the|enough); it helps [me] (when|if)
    I (do not|never) (read|open|listen to); ^ <do> ... (in|on) (all|your|my|every) <work> $; I like <gerund>
    <do> ... always
  instruction: |
    ^ [do not|never|always|only] <do>
    (on|forward|future|time|default|now) [please|just] [do not|only|always|never] <do>
    I (want|need|would like|do not want|expect); I'd like; ^ (can you|could you|make sure|no more|stop)
  taste: |
    (I|we) [really|much|generally|always|strongly|would|do|usually] (prefer|favor|favour)
    I'd [much|really] (prefer|rather); I would [much] rather; ^ prefer
    I [really] (like|love) (my|it when|having|seeing|to see|to have|things|<work>); I like ... (better|best|more than)
    I [really] (do not like|dislike|hate|can not stand|am not a fan of|do not care for)
    (works|work|is|are) (better|best|easier) for me; (drives|drive) me (nuts|crazy|mad); I find ... easier
  matter: |
    <work>
  output: |
    <form>
  blocked: |
    (we|^) (can not|won't be able to|are unable to|can only) _
    (can not|won't|does not|will not) (start|proceed|ship|launch|begin|finish|go)
    (can not|won't|does not|will not) (move|continue|close|happen|open|be <past>)
    only (starts|ships|happens|goes|opens|begins); (blocked|on hold|stalled|parked|frozen|held up)
  awaited: |
    (until|till|unless|once|after|before) ... (<past>|approves|signs|delivers|sends|issues|confirms|finishes)
    (until|till|unless|once|after|before) ... (releases|gives|provides|clears|arrives|lands|ships|completes)
    (until|till|unless|once|after|before) ... (grants|comes|gets|opens|pays|is done|is in|is ready)
    (until|till|unless|once|after|before) ... (is back|returns|installs|hands|publishes|responds|renews)
    waiting (on|for); pending _; without (the|their|a) ... (from|approval|permit|license|sign off)
    (until|till) (the|they|their|we get|we have|we hear|our|_ has|_ is|legal|finance|it)
  mishap: |
    (we lost|cost us|backfired|blew up|went wrong|was a mistake|we wasted)
    (had to redo|got fined|last time|we missed|bit us|burned us)
  moral: |
    (never again|next time|from now on we|the fix is|the trick is|we should always|we should never|should have|pays to)
    ^ (always|never) _
  leftover: |
    still (need|needs|have|has|to|open|pending|outstanding|missing)
    (remaining|remains|the rest|left to|are left|is left|unfinished|half done|halfway|outstanding|todo|to do :)
    (did not|have not|could not) (finish|finished|get to|get through)
    (got through|got as far as|got up to|stopped at|ran out of time|resume)
    pick up (from here|from there|at|with|tomorrow)
    (still pending|still open|left off|carry over|whoever|back up|pick up where); <work> ... (next session|next shift)
    (next session|next shift) ... <work>; (next session|next shift) [,|:] (<do>|we|you|finish|needs); stopped (on|in)
  later: |
    (for|until) (tomorrow|monday|next time|the morning); (tomorrow|monday) (we|you|start|morning|first thing|:|,)
    (finish|continue|do|resume|up) [it|that|them|the rest] (tomorrow|monday|on monday|next time)
    (next session|next shift|signing off|logging off|wrapping up|end of day|eod)
    (for today|for the day|calling it a day|heading out|for the night|stopping here)
    for (next time|next session|next week)

  # Questions; see ../questions.py.
  asking: |
    ^ (what|which|who|how|when|where|why) (is|are|was|were|did|do|does|have|has)
    ^ (what|which|who|how|when|where|why) (can|should|am|many|much|<name>|open|else)
    ^ (did|do|have|has|are|is|were) (we|I|there|you have|you remember|you know|you save|you log)
    ^ (any|anything) (<name>|open|saved|recorded|pending); ^ anything (on|about) (_|_ _|_ _ _) ?
    ^ [can you|could you] (list|show|search|find|recap|pull up|look up|tell|give) [me] [all] [the|my|our|your] [open|pending|recent|latest|current|last|saved] (<name>|what|which|everything)
    ^ [can you|could you] remind me (what|how|which|why|of|about|who|where)
    ^ (what|which) _ (is|are|was|were|did|do|does|have|has|should)
    ^ (search|check|look in|look through|query|pull|fetch|find) [the|your|my|our] (memory|notes|vault|records|<name>)
    ^ anything (left|in memory|from|still|we|I|logged|noted); ^ (any|got any) _ <name>
    ^ [can you|could you] (list|show|give|tell|get|read|walk|catch) [me] [up on|through|back] [all|every|each|any] [of] [the|my|our|your] [_] (<name>|what|everything)
    ^ (what's|whats|who's|where's|how's); ^ (summarize|summarise|recap) (what|the <name>|our <name>|my <name>)
    ^ (remember|recall) (what|how|why|which|who|when|where); ^ (am I|can you|should you|do you) (allowed|need|have)
    ^ (summary|list|status|recap) of [the|my|our] [open|recent] <name>; ^ (open|pending|outstanding|recent) <name> $
  recall: |
    (decide|decided|agree|agreed|settle|settled|learn|learned|learnt|chose|choose|recorded)
    (logged|you saved|you save|we saved|have saved|noted|on record|on file|in memory|your memory|corrected)
    I (prefer|like|want my); (pending|leave off|left off|blocking|blocked|outstanding)
    (we|it) (depend|depends|know about); you (remember|recall|know about|have on)
    I (say|said|tell you|told you|ask you|asked you|correct); (<consult>|<consent>|<alone>)
    (last|yesterday's|previous) session; (rule|rules|policy) (on|for|about); are you (allowed|authorized)
    can you (approve|decide|spend) (without|on); waiting on; does ... depend on; remind me
    (tone of voice|what tone|which tone|our tone); I (need|have) to (approve|sign off)
    (left over|leftover|still open|carried over|carry over|stop yesterday|we stop)
    (get to yesterday|holding up|blockers|blocker|in the way|waiting for)
    (friday's|monday's|tuesday's|wednesday's|thursday's|today's|last) (session|handoff)
    we (pick|picked|go with|went with|going with|drop|dropped|land on)
    we (landed on|rule out|end up|say about|switch|reject|stop using)
    (saved|stored|captured|written down|your notes|the memory|the vault|documented|flagged|tracked|tracking)
    (my|our|your) (rule|rules|policy|limit|limits|stance|position)
    (my|our|your) (guidance|instructions|usual|default|preferred|spending limit)
    (I|I have) (told|asked|mention|mentioned|complain|complained|authorize|authorized)
    (I|I have) (approve|approved|allow|teach|taught|usually|want you)
    you (get wrong|got wrong|been told|need my|need to ask|need to check|have to ask|allowed to|supposed to|know of)
    (went wrong|mistakes); (depend|depends|dependent|rely|relying) on; (can|may) you ... without
    (tell you|told you|we discuss|we discussed|we talk about|we say|we said); (have|got) (anything|something) (on|about)
    (why|when) (did|do) we
    I (authorised|allowed|permitted|cleared) you; without asking
  trivia: |
    what does ... mean; difference between; what is (a|an); how do (you|I) (say|spell|calculate|install)
    (translate|define|definition of)
  telling: |
    ^ what (we|I|you) ... (is|was|: _); ^ when (I ask|you)
