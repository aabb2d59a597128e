/** Each game's advice, common questions and history. */
import type { Guide, Picture } from "../engine/messages";

export interface Entry {
  title: string;
  body: string;
  /** It is shown only at a table where this holds. */
  needs?: Guide["topics"][number];
  picture?: Pick<Picture, "caption" | "cards"> & Partial<Picture>;
}

interface Lore {
  advice: Entry[];
  questions: Entry[];
  origins: string;
  names: string;
}

const ohHell: Lore = {
  advice: [
    {
      title: "Count what will really win",
      body:
        "An ace is usually a trick, a king with a card beside it more often than not, and a queen only " +
        "sometimes. The more players there are, and the longer your suit, the less a high card is worth.",
    },
    {
      needs: "trumps",
      title: "High trumps are the surest tricks",
      body: "Nothing can cut them. That goes both ways: they will win whether you bid for them or not.",
      picture: {
        caption:
          "Spades are trumps. The two top trumps are certain and the ace of hearts is likely: bid three.",
        cards: ["AS", "KS", "AH", "JH", "JC", "JD"],
        marked: ["AS", "KS", "AH"],
      },
    },
    {
      title: "With few cards, think of bidding nothing",
      body:
        "In rounds of one to three cards you have little room to steer. On a weak hand bid nothing, and " +
        "be rid of your highest cards at the first safe chance.",
    },
    {
      title: "Once you have your tricks, lose expensively",
      body: "Play the highest card that still loses, and keep the low ones for ducking later.",
      picture: {
        caption:
          "The king of diamonds is winning and you want no more tricks. Throw the queen, not the jack.",
        cards: ["AD", "QD", "JD"],
        marked: ["QD"],
      },
    },
    {
      title: "Watch who still needs tricks",
      body:
        "When your own bid is safe or past saving, spoil the leader’s. Push a trick on a player who has " +
        "enough, and take one from a player who is short.",
    },
    {
      needs: "bids-in-turn",
      title: "Listen to the bids before yours",
      body:
        "If the table has bid low, spare tricks will be going begging, so lean upwards. If it has bid high, " +
        "every trick will be fought for, so lean downwards. The dealer hears the most.",
    },
    {
      needs: "trumps",
      title: "With long trumps, lead them",
      body: "If you have tricks to find, draw the others’ trumps first. Your aces and kings are then safe.",
    },
  ],
  questions: [
    {
      needs: "hook",
      title: "Why can’t I make the bid I want?",
      body:
        "You are the dealer, and that bid would make everyone’s bids add up to the number of tricks. The " +
        "hook forbids it, so that someone must miss. It falls on each player in turn, as the deal goes round.",
    },
    {
      needs: "hook",
      title: "What if the others have already bid too many?",
      body: "Then no bid of yours could make the total come out even, and you may bid what you like.",
    },
    {
      title: "I took more than I bid. Why no bonus?",
      body: "Only the exact number counts. Avoiding tricks is as much the game as winning them.",
    },
    {
      needs: "points-for-tricks",
      title: "I have already gone over. What now?",
      body: "Take all you can. Each trick still scores, and one that you take may be one that a rival needed.",
    },
    {
      needs: "free-discards",
      title: "Must I trump when I can’t follow suit?",
      body: "No. You may play any card, which makes it the best moment to throw away a dangerous one.",
    },
    {
      title: "Must I try to win the trick?",
      body: "No. You must follow suit if you can, but with as low a card as you like.",
    },
    {
      needs: "turned-card",
      title: "Does anyone get the turned card?",
      body: "No, it stays out of play. That is worth noticing: if it is the ace, the king is the top trump.",
    },
    {
      title: "Is every card in someone’s hand?",
      body: "Only when the whole pack is dealt. In a short round most of it is not, so a middling card often wins.",
    },
  ],
  origins:
    "Oh Hell is a child of Whist that turned up in London and New York in the 1930s. Its new idea was that " +
    "a bid must be exact, which makes a poor hand as playable as a good one. It has spread mostly by word " +
    "of mouth, and hardly two families score it alike.",
  names:
    "Oh Pshaw, Blackout, Elevator, Up and Down the River, Contract Whist and Nomination Whist. Its cousins " +
    "include Kachuful in India, Plump in Sweden, Boerenbridge in the Netherlands, Podrida in Spain and " +
    "South America, and Romanian Whist.",
};

const fiveHundred: Lore = {
  advice: [
    {
      title: "Count your tricks, then add a little",
      body:
        "Count the joker, the two trump jacks, your long trumps and your side aces. The kitty is worth " +
        "about one more.",
      picture: {
        caption: "Five trumps with both jacks, and a side ace: about six tricks in hearts before the kitty.",
        cards: ["JH", "JD", "AH", "9H", "7H", "AS", "8S", "9D", "QC", "7C"],
        marked: ["JH", "JD", "AH", "9H", "7H", "AS"],
      },
    },
    {
      title: "Weigh the bid against its worth",
      body:
        "A bid loses as much as it stands to win, and each extra trick adds 100 to both. Go higher only " +
        "when you expect to make it, or when the others would otherwise win the game.",
    },
    {
      needs: "fixed-partners",
      title: "Listen to your partner",
      body:
        "A partner’s bid shows strength in that suit, even when it is overtaken. In the play, don’t spend " +
        "a high card on a trick that your partner is sure to win.",
    },
    {
      needs: "secret-partner",
      title: "Call the best card that you lack",
      body: "A missing high trump or side ace brings you a partner and a likely trick together.",
    },
    {
      title: "Bury a whole suit",
      body: "Keep your trumps and aces, and empty a weak suit if you can. When it is led, you trump it.",
    },
    {
      title: "Draw their trumps",
      body: "As the bidder, lead high trumps early, and count them as they fall. Then cash your side winners.",
    },
    {
      needs: "misere",
      title: "A hand with no tricks is a misère",
      body:
        "What matters is the lowest card in each suit that you hold. A high card is safe behind several " +
        "low ones, and the kitty lets you bury the worst. The joker should be the first to go.",
    },
    {
      title: "Take care with the joker in no trumps",
      body:
        "It can’t stop a suit while you still hold a card of it. Plan which suit you will be out of, " +
        "and keep the joker to win the lead back there.",
    },
  ],
  questions: [
    {
      title: "Why has my jack changed suit?",
      body:
        "The jack of the same colour as trumps is a trump for the whole deal, the third best. It follows " +
        "trumps, and no longer follows the suit printed on it.",
      picture: {
        caption: "Spades are trumps, so these are all spades, from the best down.",
        cards: ["JK", "JS", "JC", "AS", "KS"],
        marked: ["JC"],
      },
    },
    {
      title: "Why can’t I play my joker?",
      body:
        "You can follow suit, and so you must. With trumps the joker is a trump like any other. Without " +
        "them it has to wait until you are out of the suit led, or are on lead.",
    },
    {
      needs: "joker-calls-no-suit",
      title: "What do I follow when the joker is led?",
      body: "Trumps, if there are any. Otherwise it calls no suit, and you may throw whatever you like.",
    },
    {
      needs: "must-make-bid",
      title: "We have reached the target. Why haven’t we won?",
      body:
        "You can go out only on a bid that you make. The tens for defending count towards your total but " +
        "never end the game, so now any bid will do, as long as you make it.",
    },
    {
      needs: "misere-after-seven",
      title: "Why can’t I bid misère?",
      body:
        "It must follow a bid of seven, by anyone, and it is too late once the bidding has passed its " +
        "place on the ladder.",
    },
    {
      needs: "misere-outranked",
      title: "Why does 8 spades beat misère, when it is worth less?",
      body: "Bids go by their place on the ladder, not by their worth, and any bid of eight is above misère.",
    },
    {
      needs: "pass-is-final",
      title: "Can I bid again after passing?",
      body: "No. With a useful hand, a modest bid keeps you in the auction.",
    },
    {
      needs: "inkles",
      title: "I bid six and everyone passed. Why was the deal thrown in?",
      body: "At this table six is an inkle, a signal of your best suit. Someone must bid higher for the deal to be played.",
    },
    {
      needs: "slam-floor",
      title: "Do extra tricks score?",
      body: "Only if you take all ten on a bid worth less than 250. You then score 250.",
    },
  ],
  origins:
    "Five Hundred grew out of Euchre in the United States at the end of the nineteenth century, and was " +
    "the country’s fashionable game until Bridge took over. It found a lasting home in Australia and New " +
    "Zealand, and is still played in Quebec and the American Midwest. The word bower comes from the " +
    "German Bauer, a jack.",
  names: "500, or Cinq Cents in Quebec. Misère is also called nullo, and the kitty the widow or the blind.",
};

export const lore: Record<Guide["game"], Lore> = { "oh-hell": ohHell, "five-hundred": fiveHundred };
