# The English by which a use-case description is known. A user's rule file adds to any of these by name.
# A field's label matches whole, whatever its case, number and punctuation, and with or without "use case" before it.
version: 1

words:
  use_case_words: [use case, use-case, usecase, business use case, system use case]
  title_nouns: [specification, spec, narrative]  # "Use-case specification: Pay"
  use_case_chapters: [use cases, use case descriptions, use case specifications, detailed use cases]
  format_names: [brief, casual, fully dressed]  # "Pay (casual)"
  use_case_prefixes: [uc, buc, suc]

  # The fields of a form.
  name_fields: [name, title, name of use case, name of the use case]
  id_fields: [id, identifier, number, "no", "#", code, uc id, id and name, uc id and name]
  actor_fields: [actor, actors, actor(s), participating actors, participating actor, actors involved, involved actors]
  primary_actor_fields: [primary actor, primary actors, primary actor(s), main actor, main actors, initiating actor,
    initiating actors, initiator, principal actor, primary business actor, primary system actor]
  secondary_actor_fields: [secondary actor, secondary actors, secondary actor(s), supporting actor, supporting actors,
    supporting actor(s), other actors, other participating actors, external actors]
  scope_fields: [scope, design scope, system, software system]
  include_fields: [include, includes, included use cases, included use case, includes use cases, include use cases, uses,
    inclusions, subordinate use cases, sub use cases]
  extend_fields: [extend, extends, extends use case, extends use cases, base use case]
  extended_by_fields: [extended by, extending use cases]
  precondition_fields: [precondition, preconditions, precondition(s), pre-condition, pre-conditions, pre-condition(s),
    entry condition, entry conditions, entry criteria]
  postcondition_fields: [postcondition, postconditions, postcondition(s), post-condition, post-conditions,
    post-condition(s), exit condition, exit conditions, exit criteria, guarantee, guarantees, success guarantee,
    success guarantees, success end condition, success end conditions, success postcondition, success postconditions,
    success post-condition, success post-conditions, minimal guarantee, minimal guarantees, minimum guarantee,
    minimum guarantees, successful end condition, postconditions on success, successful completion]
  failure_fields: [failed end condition, failed end conditions, failure end condition, failure postcondition,
    failure postconditions, failure post-condition, failure post-conditions, failure guarantee, postconditions on failure,
    failure condition]
  trigger_fields: [trigger, triggers, triggering event, condition, cause]
  summary_fields: [description, brief description, short description, summary, overview, brief, narrative]
  other_fields: [goal level, actor's goal, owner, importance level, relationships, association, generalization,
    key scenarios, actor brief descriptions,
    goal, goals, goal in context,
    context of use, purpose, objective, level, priority, frequency, frequency of use, frequency of occurrence,
    stakeholders, stakeholder, stakeholders and interests, assumptions, assumption, notes, note, notes and issues, issues,
    open issues, comments, remarks, business rules, business rule, special requirements, functional requirements,
    non-functional requirements, nonfunctional requirements, quality requirements, related requirements, requirements,
    related use cases, related information, other information, extension points, extension point, used by, included by,
    technology and data variations, technology and data variations list, sub-variations, author, created by,
    date created, date, last updated by, date last updated, version, status, source, references, cross references,
    acceptance criteria, constraints, performance, type, prerequisites, stimulus/response sequences, miscellaneous,
    diagram, activity diagram, sequence diagram, mockup, mock-up, screens]
  # Prose with these is no flow.
  requirement_marks: [shall, i want, i need, i can, i would like, i should, i wish, be able to, must allow, should allow]
  nothing_words: [none, n/a, na, nil, not applicable, not exist, not exists, tbd, none identified, nothing, "no"]
  secondary_words: [secondary, supporting, communicates with]
  actor_lead_ins: [initiated by, communicates with]

  # A flow's label is made of these: "Basic course of events", "Alternate and exception flows".
  main_flow_words: [main, basic, normal, primary, typical, standard, happy, success, successful, nominal, regular,
    sunny day, mss]
  alternative_flow_words: [alternative, alternatives, alternate, alternates, alt, extension, extensions, variation,
    variations, variant, variants, edge, corner, special, secondary, subflow, subflows, sub-flow, sub-flows]
  exception_flow_words: [exception, exceptions, exceptional, error, errors, failure, failures, unhappy, sad, rainy day]
  flow_nouns: [flow, flows, flow(s), scenario, scenarios, scenario(s), course, courses, path, paths, sequence, sequences,
    steps, events, story, mss, extension, extensions, exception, exceptions, alternative, alternatives, alternates,
    variation, variations, variants, cases, errors, failures, error handling, subflow, subflows, sub-flow, sub-flows]
  flow_fillers: [of, for, and, or, data, event, action, actions, conditions, handling]

  # Labels such as A1, AF-2 and EX-3.
  main_prefixes: [b, bf, m, mf, n, nf, mss]  # B3 is step 3
  alternative_prefixes: [a, af, alt, ac, as, ext, v, s, sf]
  exception_prefixes: [e, ef, ex, exc, err]

  # The columns of a table of steps.
  step_number_columns: ["#", step, steps, "no", nr, n, step no, "step #", step number, id, ref, code, s no, seq]
  step_actor_columns: [actor, user, actors, who, performed by, actor action, actor actions, actor's action, user action,
    user actions, actor input, user input, actor intention, user intention, actor steps, stimulus]
  step_system_columns: [system, system response, system responses, system's response, system action, system actions,
    system responsibility, system reaction, system behaviour, system behavior, system steps, response]
  step_action_columns: [action, actions, description, activity, branching action, behaviour, behavior, handling, flow,
    step description, result, outcome, resolution]
  step_condition_columns: [condition, trigger, cause, when, exception, situation, scenario]
  step_anchor_columns: [at step, from step, branches at, branch point, main step]
  system_names: [system, application, app, software, platform, server, website, site, portal, kiosk, terminal, machine, atm]
  user_names: [user, users, actor]

  # Where an extension starts.
  step_words: [step, steps, line, point]
  anchor_words: [at, in, on, during, from, after, following, between]
  before_anchor_words: [before]
  replacing_words: [instead of, in place of, replaces]
  anchor_verbs: [branch, branches, starts, begins, occurs, occur, happen, happens, start]
  any_step_words: [at any time, at any point, at any step, at any moment, in any step, any step, anytime, any time]
  flow_pronouns: [this, it]
  range_words: [to, through]
  range_openers: [between]
  condition_openers: [if, when, in case, in case of, in the event that, whenever, where, in the event of,
    in case that, in the case that, in the case of, provided that, else if, otherwise if, but if]
  inverted_openers: [should]  # it stays in the guard
  other_case_words: [otherwise, else, if not]
  consequence_words: [then]
  lead_in_words: [after which, at which point, in which case, after that, whereupon, so, finally]

  # Where a flow goes on.
  flow_subjects: [use case, use-case, usecase, uc, flow, scenario, process, execution, control]
  resume_verbs: [resume, resumes, resumed, continue, continues, return, returns, go, goes, go back, goes back, back, goto,
    jump, jumps, skip, skips, proceed, proceeds, rejoin, rejoins, restart, restarts, loop back, loops back, repeat from,
    repeats from, retry, retry from, returns back, start again, starts again, returned, taken back, sent back,
    redirected, redirect, redirects, continued, move on, moves on, go on, goes on, loop, loops, same as]
  sending_verbs: [return, returns, take, takes, send, sends, bring, brings, redirect, redirects]  # "... the user to step 2"
  back_words: [back]
  flow_determiners: [this]
  going_on_verbs: [continues, resumes, goes on]
  resume_joints: [at, from, to, with, in, on]
  next_step_words: [next step, following step]
  previous_step_words: [previous step, same step]
  restart_verbs: [restarts, starts again, starts over, begins again]
  starting_verbs: [start, starts, begin, begins]  # "... the normal flow over"
  beginning_words: [beginning of, start of]
  anew_words: [over, again, anew]
  end_verbs: [ends, end, terminates, finishes, stops, fails, aborts, exits, concludes, is over, is terminated, is aborted,
    is ended, is complete, is completed, is cancelled, is canceled, is finished]
  end_openers: [end, end of, ends, terminate, terminates, exit, exits, abort, aborts]
  option_words: [choose to, chooses to, either]  # "... return to step 2 or cancel"
  option_joints: [or]
  loop_openers: [for each, for every, while, as long as]
  repeat_verbs: [repeat, repeats, repeated]
  repeat_ends: [until, till]
  repeat_conditions: [while, as long as, for, if]
  start_phrases: [begins when, starts when, is initiated when, is triggered when]
  include_verbs: [include, includes]
  pointer_words: [see, refer to, see also, cf]

  # Where an extension does not say how it ends, these decide: it tries its step again, or the use case fails.
  retry_words: [again, retry, retries, re-enter, re-enters, reenter, reenters, re-entry, retype, retypes, resubmit,
    resubmits, corrects, to correct, correction, another, a different, prompts, alternate]
  mistake_words: [invalid, incorrect, wrong, incomplete, mistyped, malformed, not valid, unreadable, missing, blank,
    left empty, field is empty, fields are empty, already exists, already registered, already taken, already in use]
  obstacle_words: [empty, already]  # they keep a step from storing anything
  storing_verbs: [save, store, create, record, update, add, register, delete, remove, publish, book]
  remedy_words: [instead, default, use, uses, send, sends, forward, forwards, queue, queues, create, creates, add,
    adds, assign, assigns, set, sets, switch, switches, skip, skips, save, saves, store, stores, order, orders]
  inability_words: [cannot, "can't", unable]
  checking_verbs: [check, validate, verify, authenticate, search, look, locate, find]
  attempt_counts: [two, three, four, five, six, ten, many, several]
  attempt_words: [attempts, tries, failures, retries]  # "After three attempts, ..."
  notice_words: [message, warning, notice, informs, warns, notifies, alerts]
  failure_words: [reject, rejects, rejected, refuse, refuses,
    refused, deny, denies, denied, decline, declines, declined, error, fail, fails, failed, failure, invalid, incorrect,
    wrong, expired, cannot, unable, unavailable, not found, not available]
  refusal_words: [rejected, declined, denied, refused, denial, rejects, refuses]
  shortage_words: [is full, sold out, out of stock, insufficient, already]
  giving_up_words: [cancel, cancels, cancelled, canceled, abort, aborts, aborted, exit, exits, quit, quits, abandons, back out, backs out,
    give up, gives up, walks away,
   
    selects no, answers no, clicks no, does not confirm, declines, chooses not, decides not]

  # Where the actor of a step wants or does one of these, and nothing is retried, it happens instead of the step.
  choosing_verbs: [want, wants, wish, wishes, choose, chooses, decide, decides, prefer, prefers, opt, opts, elect, elects,
    declines, refuses, rejects, skips, omits]
  pressing_verbs: [clicks, presses, taps]
  inaction_words: [does not respond, does not answer, does not react, does not reply, does nothing, does not have, has no]
  instead_words: [instead]
  deciding_words: [decides, whether]  # a step with these is the choice itself
  adding_words: [more, further, additional, also, other, change, edit, modify]

  # The shape of a step: "The clerk will then scan the tag and print a slip".
  person_pronouns: [he, she, they, he/she, s/he]
  any_actor_names: [actor]
  step_joints: [and, or, and/or, then, but, otherwise, else, next, finally, also, meanwhile, optionally]
  step_modals: [will, shall, must, should, can, may, also, now, first, next, again, either]
  optional_words: [optionally, if desired]
  infinitive_markers: [to]
  do_words: [do, does, did, doesn't, don't]
  no_words: ["no", nothing, none]
  verb_prefixes: [re, un, de, pre]
  screen_verbs: [inputs, input, uploads, upload, downloads, download, redirects, redirect, emails, email, logs, log,
    selects, unselects, deselects, unchecks, validates, authenticates, navigates, retypes, reenters, resubmits, scrolls,
    toggles, swipes, syncs, parses, refreshes, highlights, outputs, keys]
  event_participles: [appeared]
  plain_condition_words: [if]
  clause_openers: [after, before, once, while, upon, unless, as]
  closing_conditions: [if, unless, until]
  # A long name is cut before one of these, or else before a preposition that is none of the joints.
  name_ends: [which, who, so, because, using, by, indicating, explaining, stating, saying, asking, informing, including,
    containing, showing, providing, along, where, while, when, before, after, based, according, such, e.g, i.e]
  name_joints: [of]
