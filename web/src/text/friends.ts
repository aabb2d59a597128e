/** Playing with friends. */
import type { Listing } from "../friends/tickets";
import { listed } from "./grammar";

const STATUSES = {
  lobby: "Not dealt yet",
  playing: "In play",
  over: "Finished: see the result",
  gone: "Closed",
};

export const text = {
  title: "Play with friends",
  name: "Your name",
  noName: "Type a name that the others can see.",
  noServer: {
    title: "Friends need a server",
    why:
      "This copy of Upcard is a static site. It plays against the computer, but it cannot pass cards " +
      "between people.",
    how: "To play with friends, one of you installs Upcard on a computer and runs:",
    command: "upcard --share",
    then: "Everyone else only needs the link, and a browser.",
  },
  unreachable: "The server cannot be reached. Check the connection, and that Upcard is running.",
  needsPassword:
    "This server asks for a password before it opens a table. Ask whoever runs it, and try again.",
  start: {
    title: "New table",
    about: "Open a table and send its link. Nobody needs an account, and computer players fill empty seats.",
    game: "Game",
    later: "It starts with the standard rules. You can choose house rules and the number of players next.",
    open: "Open a table",
  },
  tables: {
    title: "Your tables",
    status: ({ status, rematch }: Listing) =>
      rematch && status === "lobby" ? "A rematch is waiting" : STATUSES[status],
    with: (names: string[]) => (names.length ? `with ${listed(names)}` : ""),
    more: (tables: number) => `${tables} more under Friends`,
    close: (title: string) => `Close the table: ${title}`,
    remove: (title: string) => `Remove from the list: ${title}`,
    removeTitle: "Remove this table from your list?",
    removeButton: "Remove",
    seatStays: "The others can play on, with a bot in your place. The table’s link still leads to your seat.",
    resultUnseen: "You have not seen its result, so the game is not yet among your past games.",
  },
  close: {
    button: "Close this table",
    title: "Close this table?",
    endsTheLink: "Its link will stop working, for everyone.",
    endsTheGame: "The game will end unfinished, for everyone, and cannot be brought back.",
  },
  changes: {
    timerOn: (time: string) => `The turn timer is on: after ${time}, a bot makes your move.`,
    timerOff: "The turn timer is off.",
    rules: (title: string, players: number) => `The rules have changed: ${title}, for ${players} players.`,
    swapped: (name: string) => `${name} has swapped seats with you.`,
  },
  visit: {
    connecting: "Finding the table…",
    retrying: "The server is not answering. Trying again…",
    reconnecting: "Reconnecting… Your seat is safe.",
    outdated: "Upcard has been updated on the server. Load the new version to carry on: your seat is safe.",
    otherTabs: "Close Upcard’s other tabs, then try again.",
    begun: "This game has already begun",
    over: "This game is over",
    notSeated: (names: string[]) =>
      `It is between ${listed(names)}. If one of them is you, your seat is with the browser that you sat down in.`,
    joinRematch: "Go to the rematch",
    newTable: "Open a table of your own",
    freed: "The host has freed your seat.",
    gone: "This table is not here",
    lastGame: "Go back to the last game",
    anotherTable: "Open another table",
    yourTurn: "Your turn",
  },
  lobby: {
    join: (host?: string | null) => (host ? `${host} invites you to play` : "Take a seat"),
    sit: "Sit down",
    full: "Every seat is taken.",
    seats: "Seats",
    free: "Free seat",
    you: "You",
    host: "Host",
    away: "Away",
    partner: "Partner",
    bot: (level: string) => `${level} bot`,
    bots: "Bots in the free seats",
    seat: (seat: number) => `Seat ${seat + 1}`,
    move: "Tap a seat to move.",
    moveOrSet: "Tap a seat to move, or to choose its bot.",
    partners: "Seats of one colour are partners.",
    invite: "Invite friends",
    link: "The table’s link",
    qr: "A QR code of the link",
    scan: "Send the link, or let them point a camera at the code.",
    onlyHere:
      "Only this computer can open this link. Stop Upcard and start it again as “upcard --share” for " +
      "friends anywhere, or as “upcard --host 0.0.0.0” for those on your network. This table will still be here.",
    rules: "Rules",
    game: (title: string, players: number) => `${title}, for ${players} players.`,
    changeRules: "House rules and players",
    useRules: "Use these rules",
    deal: "Deal",
    dealWith: (bots: number) => `Deal, with ${bots} ${bots === 1 ? "bot" : "bots"}`,
    waiting: (host?: string | null) => `Waiting for ${host ?? "the host"} to deal…`,
    dealAnyway: "Deal without them?",
    missing: (names: string[]) =>
      `${listed(names)} ${names.length > 1 ? "are" : "is"} away. The game will wait, or a bot can stand in.`,
    deputy: (host: string) => `${host} is away. Until they are back, you can deal and change the table.`,
  },
  seat: {
    sitHere: "Sit here",
    swap: "Swap seats",
    remove: "Free this seat",
    getUp: "Get up",
    rename: "Change name",
    level: "The bot that plays if nobody sits here",
    done: "Done",
  },
  move: {
    title: "Move to another device",
    scan: "Point the other device’s camera at the code, or open the link there.",
    link: "The link to your seat",
    warning: "Keep it to yourself: whoever opens it takes your seat. It works once, within ten minutes.",
    done: "Your seat has moved",
    menu: "To the menu",
  },
  claim: {
    title: "Been here before?",
    about: "If you have lost the browser that you played in, the others can give you your seat back.",
    iAm: (name: string) => `I am ${name}`,
    waiting: (names: string[]) =>
      names.length ? `Waiting for ${listed(names)} to agree…` : "Waiting for a player…",
    refused: "The players have said no.",
    asks: (name: string) => `Is ${name} back?`,
    what: (name: string) =>
      `Someone in another browser asks for ${name}’s seat, and would see those cards. Agree only if you know that it is ${name}.`,
    agree: "Give the seat",
  },
  timer: {
    label: "Turn timer",
    hint: "When time runs out, a bot makes that one move.",
    off: "Off",
    seconds: (seconds: number) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`),
    set: (time: string) => `Each turn may take ${time}.`,
    left: (seconds: number) => `${seconds} seconds left`,
    startsIn: (seconds: number) => `Your turn: the timer starts in ${seconds} s`,
    running: (seconds: number) => `Your turn: ${seconds} s left`,
  },
  table: {
    players: "Players",
    settings: "Settings",
    here: "Here",
    away: "Away",
    standingIn: "Away: a bot is standing in",
    isAway: (name: string) => `${name} is away.`,
    standIn: "Let a bot play",
    standInFor: (name: string) => `A bot plays for ${name}`,
    untilBack: "Until they come back.",
    link: "Anyone who has lost the table can come back by its link.",
    react: "Say something",
    outOfTime: (name: string | null) => `${name ?? "You"} ran out of time, so a bot moved.`,
    noUndo: (name: string | null) => `${name ?? "You"} did not agree to the undo.`,
    notSaved: "The server cannot save the game at the moment. It will keep trying.",
    said: (name: string, words: string) => `${name}: ${words}`,
  },
  reactions: {
    "well-played": { emoji: "👏", words: "Well played" },
    thanks: { emoji: "🙏", words: "Thanks" },
    oops: { emoji: "🙈", words: "Oops" },
    ouch: { emoji: "😖", words: "Ouch" },
    laugh: { emoji: "😄", words: "Ha!" },
    "good-game": { emoji: "🤝", words: "Good game" },
  },
  undo: {
    asks: (name: string) => `${name} asks to undo`,
    what: "Their last move, and every move since, would be taken back.",
    agree: "Agree",
    refuse: "No",
    waiting: (names: string[]) => `Undo: waiting for ${listed(names)} to agree.`,
    withdraw: "Never mind",
  },
  end: {
    rematch: "Rematch",
    joinRematch: "Join the rematch",
    download: "Download the record",
    downloaded: "This address won’t last, so the game is in your downloads.",
    downloadAgain: "Download it again",
  },
  fairness: {
    title: "The shuffle",
    short: {
      fair: "Shuffle checked",
      uncut: "Shuffle partly checked",
      unseen: "Your cards were not checked",
      unfair: "The shuffle does not check out",
    },
    long: {
      fair:
        "The server fixed its secret before this page added randomness of its own. This page has now " +
        "shuffled every deal again from the two, and found the same cards.",
      uncut:
        "Every deal follows from the server’s secret and the other players’ randomness. This page was not " +
        "there before the deal to add its own.",
      unseen:
        "Every deal in the record follows from the shuffle. But this page never saw a hand as it was dealt, " +
        "so it can’t say that you were given those cards.",
      unfair: "The cards were not dealt as the server promised.",
    },
    faults: {
      secret: "Its secret is not the one that it had fixed.",
      cut: "It left out this page’s randomness.",
      deals: "The deals in the record do not follow from the shuffle.",
      hands: "The cards that you were shown are not those in the record.",
    },
    commitment: "The server’s promise",
    secret: "Its secret",
    cuts: "The players’ randomness",
  },
};
