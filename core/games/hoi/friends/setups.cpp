#include "core/games/hoi/friends/setups.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/games/hoi/game.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <algorithm>
#include <array>
#include <set>

namespace orbat::hoi {
namespace {

constexpr std::array labelLists{&CardSet::factions, &CardSet::traits};

/// The factions and traits that some cards carry or speak of.
class NeededLabels {
public:
    NeededLabels(const std::vector<Card>& cards, const std::vector<CardSet>& sets) {
        for (const Card& card : cards) {
            m_ids.insert(card.faction);
            m_ids.insert(card.traits.begin(), card.traits.end());
            for (const std::vector<Effect>* effects : {&card.effects, &card.breakthrough})
                for (const Effect& effect : *effects)
                    m_ids.insert({effect.trait, effect.selector.trait});
            hear(card.ability);
        }
        // The ability of a trait may speak of further ones.
        for (std::size_t before = 0; std::exchange(before, m_texts.size()) != m_texts.size();)
            for (const CardSet& set : sets)
                for (const Label& trait : set.traits)
                    if (has(trait))
                        hear(trait.ability);
    }

    [[nodiscard]] bool has(const Label& label) const {
        return m_ids.contains(label.id) || isSpokenOf(label.id) || isSpokenOf(label.name);
    }

private:
    void hear(const std::string& text) {
        if (m_texts.insert(text).second)
            m_letters += withoutPunctuation(fold(text)) + ' ';
    }

    [[nodiscard]] bool isSpokenOf(const std::string& name) const {
        const std::string letters = withoutPunctuation(fold(name));
        const auto holds = [this](const std::string& part) { return m_letters.find(part) != std::string::npos; };
        return !letters.empty() &&
               (holds(letters) || (letters.ends_with('y') && holds(letters.substr(0, letters.size() - 1) + "ies")));
    }

    std::set<std::string> m_ids;
    std::set<std::string> m_texts;
    std::string m_letters;
};

std::vector<CardSet> setsNeededBy(const std::vector<Card>& cards, const std::vector<CardSet>& sets) {
    const NeededLabels needed(cards, sets);
    std::vector<CardSet> kept;
    std::set<std::pair<bool, std::string>> declared;
    for (CardSet set : sets) {
        const bool hasCards = std::ranges::count(cards, set.id, &Card::set) > 0;
        for (const auto labels : labelLists) {
            // A card follows the declaration of its own set, or else the first.
            std::erase_if(set.*labels, [&](const Label& label) {
                return !needed.has(label) ||
                       (!declared.emplace(labels == &CardSet::traits, label.id).second && !hasCards);
            });
        }
        if (!hasCards)
            set.theme.clear();
        if (hasCards || !set.factions.empty() || !set.traits.empty())
            kept.push_back(std::move(set));
    }
    return kept;
}

bool isWrittenIn(const CardSetup& setup, const std::string& sentence) {
    const auto holds = [&](const std::string& text) { return text.find(sentence) != std::string::npos; };
    return std::ranges::any_of(setup.cards, holds, &Card::ability) ||
           std::ranges::any_of(
               setup.sets, [&](const CardSet& set) { return std::ranges::any_of(set.traits, holds, &Label::ability); });
}

/// Adds the declarations of another edition of a set, unless the two disagree.
bool absorb(CardSet& set, const CardSet& edition) {
    CardSet both = set;
    for (const auto labels : labelLists) {
        for (const Label& label : edition.*labels) {
            const auto known = std::ranges::find(set.*labels, label.id, &Label::id);
            if (known == (set.*labels).end())
                (both.*labels).push_back(label);
            else if (*known != label)
                return false;
        }
    }
    if (set.name != edition.name || set.theme != edition.theme)
        return false;
    set = std::move(both);
    return true;
}

void moveToSet(CardSetup& setup, Card& card, const std::string& set) {
    for (DeckEntry& entry : setup.decks[hostSeat].main)
        if (entry.card == card.ref())
            entry.card.set = set;
    for (CardRef& side : setup.format.sideCards)
        if (side == card.ref())
            side.set = set;
    card.set = set;
}

} // namespace

CardSetup excerpt(const CardSetup& whole, std::span<const CardId> cards, Seat seat) {
    CardSetup part{.format = whole.format, .decks = whole.decks};
    part.decks[opponentOf(seat)].main.clear();
    for (const CardId card : cards)
        part.cards.push_back(whole.cards[card]);
    part.sets = setsNeededBy(part.cards, whole.sets);
    std::ranges::copy_if(whole.unplayed, std::back_inserter(part.unplayed),
                         [&](const std::string& sentence) { return isWrittenIn(part, sentence); });
    return part;
}

std::vector<CardId> cardsKnownAtFirst(const CardSetup& setup, Seat seat) {
    std::vector<CardRef> refs;
    for (const DeckEntry& entry : setup.decks[seat].main)
        refs.push_back(entry.card);
    refs.insert(refs.end(), setup.format.sideCards.begin(), setup.format.sideCards.end());
    std::vector<CardId> known;
    for (const CardRef& ref : refs) {
        const auto card = std::ranges::find(setup.cards, ref, &Card::ref);
        const auto id = static_cast<CardId>(card - setup.cards.begin());
        if (card != setup.cards.end() && std::ranges::count(known, id) == 0)
            known.push_back(id);
    }
    return known;
}

CardSetup joinSetups(const CardSetup& host, const CardSetup& guest) {
    CardSetup both{host.format, {host.decks[hostSeat], guest.decks[guestSeat]}, guest.sets, guest.cards};
    both.decks[guestSeat].format = host.format.id;
    const auto isTaken = [&](const std::string& id) {
        return std::ranges::count(both.sets, id, &CardSet::id) + std::ranges::count(host.sets, id, &CardSet::id) > 0;
    };
    for (const CardSet& set : host.sets) {
        const auto guests = std::ranges::find(both.sets, set.id, &CardSet::id);
        const bool isNew = guests == both.sets.end();
        const bool shared = isNew || absorb(*guests, set);
        CardSet twin = set;
        while (!isNew && isTaken(twin.id))
            twin.id += "-host";
        bool needsTwin = isNew || !shared;
        for (Card card : host.cards) {
            if (card.set != set.id)
                continue;
            const auto same = std::ranges::find(guest.cards, card.ref(), &Card::ref);
            if (shared && same != guest.cards.end() && *same == card)
                continue;
            if (!shared || same != guest.cards.end()) {
                moveToSet(both, card, twin.id);
                needsTwin = true;
            }
            both.cards.push_back(std::move(card));
        }
        if (needsTwin)
            both.sets.push_back(std::move(twin));
    }
    both.unplayed = unplayedIn(both);
    return both;
}

SavedGame withCardsFirst(SavedGame game, const std::vector<Card>& first) {
    std::ranges::stable_sort(game.cards->cards, {}, [&](const Card& card) { return std::ranges::find(first, card); });
    return game;
}

Result<> checkBroughtDeck(const CardSetup& setup, Seat seat) {
    ORBAT_TRY(const Game game, Game::create(setup));
    if (game.deckList(seat).empty())
        return fail(msg("Friends", "“%1” has no cards.").arg(setup.decks[seat].name));
    for (std::size_t index = 0; index < game.cardCount(); ++index) {
        const Action play = Action::play(static_cast<CardId>(index));
        const Card& card = game.card(play.subject);
        if (game.parse(game.spell(play)) != play || std::ranges::count(setup.sets, card.set, &CardSet::id) != 1)
            return fail(msg("Friends", "“%1” has no id and set of its own.").arg(card.name));
    }
    return {};
}

DeckSummary summarise(const CardSetup& setup, Seat seat, const Format& format) {
    const Deck& deck = setup.decks[seat];
    const Catalogue catalogue(setup.sets, setup.cards);
    const Legality legality = checkDeck(deck, format, catalogue, Advice::None);
    std::set<DeckRule> broken;
    for (const DeckProblem& problem : legality.problems)
        broken.insert(problem.rule);
    const auto unplayed = std::ranges::count_if(setup.cards, [&](const Card& card) {
        return std::ranges::count(deck.main, card.ref(), &DeckEntry::card) > 0 && !setup.unplayedOn(card).empty();
    });
    return {deck.name, legality.cards, {broken.begin(), broken.end()}, static_cast<int>(unplayed)};
}

Message describeLegality(const DeckSummary& deck, const std::string& format) {
    if (deck.broken.empty())
        return msgPlural("Friends", "“%1” has %n card(s), and is legal in %2.")
            .count(deck.cards)
            .arg(deck.name)
            .arg(format);
    std::vector<Message> rules;
    for (const DeckRule rule : std::set(deck.broken.begin(), deck.broken.end()))
        rules.push_back(Message::verbatim(ruleNumber(rule)));
    return msgPlural("Friends", "“%1” has %n card(s), and is not legal in %2 (rule %3).")
        .count(deck.cards)
        .arg(deck.name)
        .arg(format)
        .arg(Message::joined(std::move(rules)));
}

Message describeUnplayed(const DeckSummary& deck) {
    if (deck.unplayedCards <= 0)
        return msg("Friends", "Orbat plays all of its text.");
    return msgPlural("Friends", "Orbat does not play some text on %n card(s). You carry that out by hand.")
        .count(deck.unplayedCards);
}

} // namespace orbat::hoi
