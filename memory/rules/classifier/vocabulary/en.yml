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
  put: |
    (add|put|file|open|create|raise|flag|mark|track|append|keep|leave|write|make|treat|stick|drop|enter|include|update|consider|count|chalk)
    (report|suggest|submit|insert|adding|logging|flagging|raising|noting|proposing|recording); I propose
  remember: remember [to]; (do not|never) forget [to|about]; (keep|bear) [this|that|it] in mind
  request: |
    (can|could|would|will) (you|we); I (want|need|would like) (you to|to); I'd like (you to|to); let's; let us; go ahead and
    (do not forget|remember|make sure|be sure) to; we should; you (can|should)
  favour: (can|could|would|will) you
  negation: |
    (not|never|nobody); do not [ever|bother to]; no need to; (do not|does not) (need|have) to; let's not; not (a|an|yet|really)
  refusal: nothing; anything; none of

  # What else a command is made of.
  pointer: |
    (this|that|it|these|those|above|the following|this one|that one); what (I|you|he|she|they) [just] (said|wrote)
    (this|that|the|the last|the previous) (info|information|message|answer|reply|point|detail|tip|bit|fact)
  as: as; under; up as
  in: (in|to|into|on|onto|for)
  article: (a|an|the|my|our|your|of)
  qualifier: |
    (new|learned|learnt|pending|important|another|one more|open|key|big|major|minor|quick|small|critical|high|low|medium)
    (project|team|final|official|external|technical|potential|possible|proposed|made|identified|standing|real|serious)
    (of the day|for today|for tomorrow|for next time|for the future|today's|alert)
    worth (saving|keeping|noting|logging|recording); to (log|record|note|track|remember|save); (good|hard|main|urgent)
  filler: |
    (here|now|too|also|down|somewhere|for me|for us|for later|for future reference|going forward)
    (entry|item|register|log|list|file|rule|note|notes|proposal|record)
  aside: |
    [and] (wait for|await|awaiting|pending|subject to|for) [my] (approval|ok|sign off); for me to approve
  place: |
    (lessons|learnings|corrections|preferences|escalations|handoff|handover|decisions|risks|gaps|dependencies|today's)
    (lessons.md|corrections.md|preferences.md|escalations.md|sessions.md|decisões.md|riscos.md|gaps.md|dependências.md)
  memory: memory; vault
  strategic: (strategic|permanent|permanently|forever)
  tactical: (tactical|temporary)
  permission: (authorization|authorisation|autonomy|permission)
  statement: |
    (this|that|it|here) [one] (is|was|counts as|goes in|goes to|should be); it's; there is; let (this|that) be
    (we|I) (have|have got|got|found|have found|see|spotted|identified|made|have made)
  that: that; the fact that
  of: of
  about: (about|re|regarding|from|with)
  reason: reason; why; rationale
  courtesy: |
    (oops|whoops|hmm|hm|um|uh|wait|excuse me|pardon|apologies|I am sorry|damn)
    please; kindly; thanks; thank you; cheers; (hi|hey|hello|oh|ok|yo|btw|fyi|team|folks|all right|alright|great|cool|lol|ugh|sorry)
    good (morning|afternoon); by the way; heads up
  connective: (and|so|but|also|then|just|now|anyway|actually)
  tag: (ok|alright|got it|please|deal|understood|yeah); , right
  subject: (I|we|he|she|they|will|would|should|who|always|usually|did|you)

  # Words that the cues below are built from.
  speaker: (I|you|we|I have|I already|I just)
  laughter: (lol|lmao|rofl|jk|just kidding)
  supposing: (if|whether|unless|maybe|once|until|if we|if I|if you|suppose|wish)
  you: you; you have
  always: (always|never)
  do: |
    (send|use|put|write|answer|reply|respond|include|cite|show|give|keep|avoid|start|end|format|attach|call|add|list|sort)
    (round|link|lead|mention|spell|sign|quote|summarize|summarise|address|tag|cc|post|express|report|group|be|ping|check|schedule|name)
  doing: |
    (sending|using|putting|writing|adding|including|calling|repeating|apologizing|apologising|starting|tagging|pinging|saying)
  did: |
    (put|wrote|used|cited|said|sent|pulled|took|calculated|counted|listed|included|called|quoted|picked|gave|added|marked)
    (reported|copied|attached|booked|scheduled|applied|spelled|labeled|labelled|linked|got|entered|assumed|read|set)
  wrong: (wrong|incorrect|inaccurate|false|backwards|mistaken|swapped|outdated)
  hollow: |
    (no|nope|nah|not|is|it's|was|are|were|do|did|does|have|still|again|all|quite|really|totally|completely|exactly|at all|so|very)
    (you|your|I|me|my|the|a|an|what|how|for|to|at|of|up|one|there|here|think|afraid|got|get|gave|made|be|seems|looks|am)
    (mistake|error|misunderstood|misheard|understand|messed|screwed|right|correct|true|bad|answer|response|reply|result|thing|command)
    (asked|ask|meant|mean|wanted|want|said|say|need|needed|expected|looking|redo|fix|try|retry|over|check|question|request|sense|make|makes)
  consult: |
    (ask|asking|consult|consulting) me; (check|checking|confirm|confirming|clear it|talk|talking|speak) [in|back] (with|to) me
    (run|running) (it|that|this|them|_ _|_) (by|past) me; (escalate|escalating|escalated) [it|that|this|them] to me; (go|goes|going) through me
    (get|getting|ask for|wait for|waiting for) (my ok|my approval|my sign off|my go ahead|my permission|approval|permission)
  notify: |
    (tell|telling|ping|pinging|notify|warn|call|show|showing) me; (let|letting) me know; (loop|looping) me in; (come|comes|bring it) to me
  consent: |
    my [explicit|written|prior] (ok|approval|sign off|signoff|permission|go ahead|say so|review|consent|authorization|confirmation|green light)
  alone: on your own; by yourself; yourself; autonomously; unilaterally
  threshold: (above|over|more than|exceeds|anything|any|whenever|involves|involving|in doubt|unsure)
  keyword: (prefer|decided|always|agreed|learned|approval)

names:
  lesson: (lesson|lessons|learning|learnings|takeaway|takeaways|lessons.md|lesson.md)
  correction: (correction|corrections|corrections.md)
  preference: (preference|preferences|prefs|preferences.md)
  escalation: |
    (escalation|escalations|escalations.md|authorization|authorisation|autonomy); (approval|escalation) (rule|policy)
  handoff: |
    (handoff|handoffs|handover|sessions.md); hand (off|over); (today's|next|current) session; session (notes|log); pending item
  tone: tone; tone [of|and] voice; tone-voice.md
  calibration: |
    [people|person] (calibration|calibrations); people-calibration.md
  agent-decision: (agent|agent's|operational|operating) (decision|decisions); agent-decisions.md
  decision: (decision|decisions|decisions.md|adr)
  risk: (risk|risks|risks.md)
  gap: (gap|gaps|gaps.md)
  dependency: (dependency|dependencies|dependencies.md|dep)

cues:
  idiom: |
    (market|price|course|color|colour|error|auto|spelling) correction; correction (fluid|factor|officer)
    (piano|guitar|driving|swimming|tennis|life|history|math|music|yoga|english|french) (lesson|lessons); lesson (plan|plans)
    (machine|deep) learning; learning (curve|rate); gap (year|between|analysis); (wage|pay|gender|age|generation) gap; mind the gap
    (rent|price|privilege|cost) escalation; dependency (injection|hell); (npm|pip|dev|peer|python) (dependency|dependencies)
    (take|taking|run|took) (the|a|that) risk; at your own risk; risk (free|appetite|assessment|section|slide|chart|score|premium)
    (court|fed|court's|referee's|rate) decision; decision (tree|maker|makers|making); (system|browser|cookie) preferences
    (I|I'd) (prefer|rather|would rather) not [to] (say|comment|know|answer|talk|think|go there|get into); (skin|dial|ring) tone
    (went|go|goes|going|gone) wrong; (I was|I am|I could be|I might be|if I am) wrong; (nothing|what is) wrong; get me wrong; wrong (channel|chat|window|thread)
    never mind; you never know; as always; it depends; (depends|depend) on (you|the weather|the day|how you); always (happy|a pleasure|welcome)
    (any questions|if you have questions|if you need anything|if you need help|if you want) [,] [just] <consult> $
    (go|come|help) <alone>
  reported: (said|says|saying|told me|told us|wrote|replied|yelled|asked|claims|was like|complained)
  lasting: |
    <strategic> <lesson>; <lesson> is <strategic>; (this|that|it) [one] is <strategic> $; <strategic> (rule|principle)
    (make|keep|mark) (it|this|that) [as] <strategic> $

  correction: |
    not [quite|exactly|at all] what I (asked|meant|wanted|said|need|needed|requested|had in mind); I did not (ask for|say|mean)
    (that is|this is|it's|it is|that was|you are|still) [all|just|totally|completely|still|plain] <wrong>; ^ (wrong|incorrect) ($|_ $)
    (that is|this is|it's) not [quite] (right|correct|it|accurate|true|the right); ^ not quite $ _; I meant (the|a|our|for|in|that); I meant _ ... (not|instead); (no|sorry) [,] I meant; ^ (no|nope) [,] I (said|asked|wanted)
    <you> (misread|misunderstood|misspelled|miscounted|miscalculated|misquoted|mislabeled|confused|swapped|forgot|missed|skipped|ignored|invented|hallucinated|omitted|flipped|reversed)
    <you> (mixed up|mixed|left out|made up|made that up|double counted|messed up|made a mistake)
    <you> <did> ... (<wrong>|instead of|rather than|but it|but it's|but the|but we|twice|, not|actually|should be|should have)
    (<wrong>|, not|but) ... you (wrote|said|put|used|listed|had); ^ (redo|fix|correct) (it|this|that) ($|with|using); ^ redo $
    I (asked for|said|wanted) ... (, not|and you|but you); should (be|say|read|have been) ... , not; the (correct|right) _ is
    (is|are) <wrong> ... (it's|it is|should|we)
    (that is|this is|it's|those are|these are) the wrong; <you> <did> (the|an) (old|outdated|stale|previous); you have ... <wrong>
  correction?: |
    (is|are|looks) (<wrong>|off); ^ (redo|rewrite); ^ (no|nope) , (it|it's|the|that|we|use); ^ actually [,] (it's|it is|the); (does not|do not) match
    you did not (include|use|follow|read|add|cite); ^ (it's|it is) ... , not; ^ too (long|formal|wordy|verbose|vague|casual); ^ try again; should have been
    (is|are|was) ... , not _ $
  preference: |
    (I|we) [really|much|generally|always|strongly|would|do] prefer; I'd [much|really] (prefer|rather); I would [much] rather; my preference is; ^ prefer
    from (now|here) on; (going|moving) forward ($|<do>|please|I|always|do not); from this point on; henceforth; ^ in [the] future ... <do>
    ^ <always> <do>; ^ do not ever <do>; (whenever|every time|any time|anytime|each time) (you|I ask); ^ when you ... <always>
    I (like|want|need) ... (always|by default|every time); I always want; I never want; I (like|love|hate|do not like) [it] when you
    I like (my|to get|to receive|to see|getting); ^ (stop|quit) <doing>; ^ default to; ^ by default [,] <do>; ^ <do> ... (by default|every time)
    ^ next time [,] [please] <do>; (can|could) you always; ^ do not <do> ... anymore; you can call me
  preference?: |
    I (do not like|dislike|hate|am not a fan of); works (better|best) for me; ^ (avoid|no more); ^ be more; ^ keep (your|answers|replies|summaries); I like ... better
    ^ do not <do> ... (in|on|when); ^ when you ... , <do>
  escalation: |
    <consult> (first|before|beforehand); before ... <consult>; <always> <consult>; <threshold> ... <consult>; ^ (if|when) ... <consult>
    <consult> (if|when|whenever|on any|for any|about any); <notify> before (you|<doing>|any|anything); before ... <notify> first
    (not|never|no|nothing) ... without [first] (<consent>|<consult>|<notify>|asking|approval|permission|checking|me)
    only ... (with|after) <consent>; (needs|need|requires|require|must have) <consent>; (must|has to|have to|needs to|need to) <consult>
    (go|goes) through me; escalate ... to me; (only I|I am the only one who) [can] (approve|decide|sign); (is|are) my call
    (do not|never|can not|should not) (decide|approve|make|do|send|change|have) ... <alone>; should have (asked|checked with|consulted) me
    I (want|need) to (approve|review|sign off|see) ... (before|first); you are not (allowed|authorized|authorised) to
    (not|never) ... (unless|until) I (approve|say|confirm|ok|sign off|have approved); (above|over|more than|exceeds) ... <notify>
    (goes|go|comes|come) to me (first|for approval); <threshold> ... (goes|go|comes|come) to me
  escalation?: <notify> (before|first); before ... <notify>
  grant: |
    (you can|you may|feel free to|go ahead and|ok to|fine to|free to) ... (<alone>|without <consult>|without <notify>|without <consent>|without asking|without checking|without approval)
    you are (allowed|authorized|authorised|cleared|free) to; you have [my|full|the] (permission|autonomy|authority|go ahead|green light|carte blanche); I (authorize|authorise) you
    (no need|do not need|do not have|no longer need) [to|for] (<consult>|<consent>|ask|check in|approval); (does not|do not) need <consent>
    you (can|may) (approve|decide|spend|authorize) ... (up to|under|below); use your [own|best] (judgment|judgement|discretion); (is|are) your call
    ^ (decide|handle|approve) ... <alone>
  decision: |
    we [have|all|just|finally] (decided|opted|settled on); I [have] decided (that|we|on); we [have|all|just] (agreed|chose|chosen|picked|landed on|committed to)
    (it was|it's|it is|it has been|it's been|that is) (decided|agreed|settled); ^ (decided|agreed|settled) (:|—|that|to); that is final; the [final] decision (is|was)
    (we are|we're|we will|we'll) (going|go|sticking|stick) with; (board|committee|team|leadership|steering) [has] (decided|approved|agreed|chose|signed off); final call; made the call
  decision?: |
    let's (go|stick) with; ^ going with; (we are|we're|we will) (switching|moving|dropping|standardizing|adopting)
  lesson: |
    (learned|learnt|found out|found that out) ... the hard way; (I|we) [have|just] (learned|learnt) (that|to|not|never|:|from); ^ (learned|learnt) (that|today|:)
    the [big|main|key] (lesson|takeaway) [here|from this] (is|was); moral of the story; note to self; today I learned; ^ til (that|:|the); taught (us|me); never again :
  lesson?: |
    (turns out|in hindsight|never again|now we know|pro tip|burned us|bit us); next time [,] we; (I|we) (realized|realised|discovered|found out|learned); ^ gotcha :
  handoff: |
    (for|in|until) [the] next session; ^ next session; pick (this|it|that) [back] up (tomorrow|next|on monday); (pick up|resume|continue) tomorrow
    (I|we) (left off|stopped) (at|on|in); whoever picks (this|it) up; (still pending|left to do|carry over|still open) (:|for|to)
  handoff?: still (need|needs|have) to; left for tomorrow; is still pending
  dependency: |
    we (depend|rely|are dependent|are relying|are depending) on; (is|are|we're|am|^) [still] (blocked|gated|stuck waiting) (by|on|until); we have a dependency
    (can not|won't) (start|proceed|ship|launch|begin|finish|go live|move|continue|close|happen) ... (until|before|without)
    is a (prerequisite|blocker) (for|to); (is|are) (contingent|dependent) on; (depends|depend|hinges) on ... (signing|approving|delivering|sending|approval|delivery|finishing|being|getting)
  dependency?: _ (depends|depend|hinges) on; (we are|we're) waiting (on|for)
  risk: |
    (there is|we have|I see) a [real|big|serious|high] risk (of|that|with|the|we); we (risk|run the risk|are at risk); the [main|biggest] risk [here] is
  risk?: |
    at risk; is a risk; (could|might|may) (delay|derail|jeopardize|slip|blow); I am (worried|concerned) (that|about|the)
  gap: (there is|we have|I found|we found|I see|identified|spotted) a gap (in|on|with|around)
  gap?: |
    (nobody|no one) (owns|tracks|is responsible); (there is|we have) no (process|owner|documentation|policy|procedure)

  asking: |
    ^ (what|which|who|how|when|where|why) (is|are|was|were|did|do|does|have|has|can|should|am|many|much|<name>|open|else)
    ^ (did|do|have|has|are|is|were) (we|I|there|you have|you remember|you know|you save|you log); ^ (any|anything) (<name>|open|saved|recorded|on|about|pending)
    ^ [can you|could you] (list|show|search|find|recap|pull up|look up|tell|give) [me] [all] [the|my|our|your] [open|pending|recent|latest|current|last|saved] (<name>|what|which|everything)
    ^ [can you|could you] remind me (what|how|which|why|of|about|who|where)
  recall: |
    (decide|decided|agree|agreed|settle|settled|learn|learned|learnt|chose|choose|recorded|logged|you saved|you save|we saved|have saved|noted|on record|on file|in memory|your memory|corrected)
    I (prefer|like|want my); (pending|leave off|left off|blocking|blocked|outstanding); (we|it) (depend|depends|know about); you (remember|recall|know about|have on)
    I (say|said|tell you|told you|ask you|asked you|correct); (<consult>|<consent>|<alone>); (last|yesterday's|previous) session; (rule|rules|policy) (on|for|about)
    are you (allowed|authorized); can you (approve|decide|spend) (without|on); waiting on; does ... depend on; remind me
    (tone of voice|what tone|which tone|our tone); I (need|have) to (approve|sign off)
  trivia: |
    what does ... mean; difference between; what is (a|an); how do (you|I) (say|spell|calculate|install); (translate|define|definition of)
