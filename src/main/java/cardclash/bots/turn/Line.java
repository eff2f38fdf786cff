package cardclash.bots.turn;

import cardclash.core.data.IntList;

/** A way to play out a turn: its cards, a target if that changes, and End Turn unless a card has ended the battle. */
public record Line(IntList moves, Outcome outcome) {}
