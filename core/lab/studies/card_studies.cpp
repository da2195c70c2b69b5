#include "core/lab/studies/card_studies.h"

#include "core/cards/editing/unplayed.h"
#include "core/decks/legality.h"
#include "core/lab/studies/card_use.h"
#include "core/lab/studies/matchups.h"
#include "core/lab/studies/series.h"
#include "core/support/try.h"

#include <cmath>

namespace orbat::lab {
namespace {

/// A card stands out when its whole interval is further than this from the average card of its decks.
constexpr double standoutEffect = 0.03;
constexpr int trialCopies = 3;
constexpr std::size_t trialCardsInDeck = 6;
constexpr std::size_t mostTrialCards = 600;

bool holds(const Deck& deck, const Card& card) {
    return copiesIn(deck.main, entryFor(card)) > 0;
}

/// Copies of the field's decks, each with a few of `cards` added. A card joins a deck of its faction if there is one.
std::vector<Deck> trialDecks(std::span<const Card* const> cards, std::span<const Deck> field,
                             const Catalogue& catalogue) {
    std::map<std::string, std::vector<const Card*>> byFaction;
    for (const Card* card : cards)
        byFaction[card->faction].push_back(card);
    std::vector<Deck> trials;
    for (const auto& group : byFaction) {
        std::vector<const Deck*> hosts;
        for (const Deck& deck : field)
            if (group.first == neutralFaction || deckFaction(deck, catalogue) == group.first)
                hosts.push_back(&deck);
        if (hosts.empty())
            hosts.push_back(&field.front());
        for (std::size_t i = 0; i < group.second.size(); ++i) {
            if (i % trialCardsInDeck == 0)
                trials.push_back(*hosts[i / trialCardsInDeck % hosts.size()]);
            trials.back().main.push_back(entryFor(*group.second[i], trialCopies));
        }
    }
    return trials;
}

/// The plain mean of independent estimates. Pooling the games instead would mix up a card's effect with its decks'
/// strength.
std::optional<Estimate> meanOf(std::span<const Estimate> parts) {
    if (parts.empty())
        return std::nullopt;
    double sum = 0;
    double squares = 0;
    for (const Estimate& part : parts) {
        sum += part.value;
        squares += part.margin() * part.margin();
    }
    const auto n = static_cast<double>(parts.size());
    return Estimate{sum / n, (sum - std::sqrt(squares)) / n, (sum + std::sqrt(squares)) / n};
}

struct SetTrial {
    std::string name;
    std::vector<const Card*> cards;
    std::vector<Deck> decks;                       // The field, then the trial decks.
    std::vector<std::array<std::size_t, 2>> sides; // Of each pairing, among `decks`.
};

Report wordSet(const Study& study, const SetTrial& trial, std::span<const UseSums> sums) {
    std::vector<std::vector<EntrySums>> byDeck(trial.decks.size());
    for (std::size_t which = 0; which < sums.size(); ++which)
        for (std::size_t side = 0; side < 2; ++side)
            addEach(byDeck[trial.sides[which][side]], sums[which].entries[side]);
    std::map<CardRef, std::vector<const EntrySums*>> byCard;
    for (std::size_t deck = 0; deck < byDeck.size(); ++deck)
        for (std::size_t entry = 0; entry < byDeck[deck].size(); ++entry)
            byCard[trial.decks[deck].main[entry].card].push_back(&byDeck[deck][entry]);

    std::vector<UseRow> rows;
    std::vector<Message> strong;
    std::vector<Message> weak;
    for (const Card* card : trial.cards) {
        EntrySums all;
        std::vector<Estimate> effects;
        for (const EntrySums* inDeck : byCard[card->ref()]) {
            all += *inDeck;
            if (const std::optional<Estimate> effect = inDeck->effect())
                effects.push_back(*effect);
        }
        const std::optional<Estimate> effect = meanOf(effects);
        rows.push_back({card, card->cost.total(), all, effect});
        if (effect && (effect->clearlyAbove(standoutEffect) || effect->clearlyBelow(-standoutEffect)) &&
            playsAsWritten(*card, study.catalogue->sets()))
            (effect->value > 0 ? strong : weak).push_back(Message::verbatim(card->name));
    }

    Report report{"set", msg("Lab", "Card effects in %1").arg(trial.name),
                  study.method(sums.front().games * std::ssize(sums))};
    if (!strong.empty())
        report.findings.push_back(
            msg("Lab", "Their decks win clearly more when these are dealt: %1.").arg(Message::joined(strong)));
    if (!weak.empty())
        report.findings.push_back(
            msg("Lab", "Their decks win clearly less when these are dealt: %1.").arg(Message::joined(weak)));
    report.answer = report.findings.empty()
                        ? msg("Lab", "No card of %1 clearly decides games by being dealt.").arg(trial.name)
                        : msgPlural("Lab", "%n card(s) of %1 clearly (changes|change) a game by being dealt.")
                              .count(std::ssize(strong) + std::ssize(weak))
                              .arg(trial.name);
    report.sections.push_back(useSection({"cost", msg("Lab", "Cost"), Unit::Count}, rows));
    return report;
}

struct EditSums {
    Share before;
    Share after;
    Mean change;

    EditSums& operator+=(const EditSums& other) {
        before += other.before;
        after += other.after;
        change += other.change;
        return *this;
    }

    [[nodiscard]] Row row(Message name) const {
        return {{std::move(name), before.estimate(), after.estimate(), cellOf(change)}};
    }
};

Report wordEdit(const Study& study, const Card& card, bool judged, std::span<const Pairing> pairings,
                std::span<const EditSums> sums) {
    Section section{.key = "decks",
                    .title = msg("Lab", "Win rate of the decks that hold it"),
                    .note = msg("Lab", "A card that is in no deck is tried in one of its faction."),
                    .plot = Plot::Intervals,
                    .columns = {{"deck", msg("Lab", "Deck")},
                                {"before", msg("Lab", "Before"), Unit::Share},
                                {"after", msg("Lab", "After"), Unit::Share},
                                {"change", msg("Lab", "Change"), Unit::Gain, 0.0, true}}};
    EditSums all;
    EditSums ofDeck;
    for (std::size_t which = 0; which < pairings.size(); ++which) {
        all += sums[which];
        ofDeck += sums[which];
        const Deck& deck = pairings[which].lineup().decks[0];
        if (which + 1 == pairings.size() || pairings[which + 1].lineup().decks[0] != deck)
            section.rows.push_back(std::exchange(ofDeck, {}).row(Message::verbatim(deck.name)));
    }
    if (section.rows.size() > 1)
        section.rows.push_back(all.row(msg("Lab", "All decks")));
    for (Row& row : section.rows)
        row.unplayed = !judged;
    const int standing = standingOf(cellOf(all.change), section.columns.back());
    const Message answer =
        !judged        ? msg("Lab", "The edit cannot be judged: before or after it, a part of the card is not played.")
        : standing > 0 ? msg("Lab", "The edit made the card stronger.")
        : standing < 0 ? msg("Lab", "The edit made the card weaker.")
                       : msg("Lab", "These games show no clear change.");
    return {.kind = "edit",
            .title = msg("Lab", "%1 before and after its edit").arg(card.name),
            .method = study.method(2 * all.change.count),
            .sections = {std::move(section)},
            .answer = answer};
}

} // namespace

Result<Report> setReport(const Study& study, const std::string& set, std::span<const Deck> field, Progress& progress) {
    ORBAT_CHECK(checkField(field, 1));
    const CardSet* found = study.catalogue->findSet(set);
    if (!found)
        return fail(msg("Lab", "There is no set “%1”.").arg(set));
    SetTrial trial{
        found->name.empty() ? set : found->name, study.catalogue->cardsOf(set), {field.begin(), field.end()}, {}};
    std::erase_if(trial.cards, [](const Card* card) {
        return card->kind == Kind::Draft || card->side || card->deck == DeckLimit::Never;
    });
    std::vector<const Card*> untried = trial.cards;
    std::erase_if(untried, [&](const Card* card) {
        return std::any_of(field.begin(), field.end(), [&](const Deck& deck) { return holds(deck, *card); });
    });
    if (trial.cards.empty() || untried.size() > mostTrialCards)
        return fail(msg("Lab", "A set report needs from 1 to %1 playable cards.").arg(mostTrialCards));
    for (Deck& deck : trialDecks(untried, field, *study.catalogue))
        trial.decks.push_back(std::move(deck));

    std::vector<Pairing> pairings;
    for (std::size_t deck = trial.decks.size() == 1 ? 0 : 1; deck < trial.decks.size(); ++deck) {
        const std::span<const Deck> opponents = field.first(std::clamp<std::size_t>(deck, 1, field.size()));
        ORBAT_CHECK(addPairings(pairings, study, trial.decks[deck], opponents));
        for (std::size_t opponent = 0; opponent < opponents.size(); ++opponent)
            trial.sides.push_back({deck, opponent});
    }
    const auto add = [&](UseSums& sums, std::size_t which, std::int64_t index) {
        pairings[which].watch(index, progress, [&](const Watched& game) { sums.add(game); });
    };
    return gather(study, unplayedIn(pairings), std::vector<UseSums>(pairings.size()), progress, add,
                  [&](const std::vector<UseSums>& sums) { return wordSet(study, trial, sums); });
}

Result<Report> editReport(const Study& study, const Card& before, std::span<const Deck> field, Progress& progress) {
    ORBAT_CHECK(checkField(field, 1));
    const Card* card = study.catalogue->find(before.ref());
    if (!card)
        return fail(msg("Lab", "“%1” is no longer in the library.").arg(before.name));
    std::vector<Deck> hosts;
    std::vector<Deck> others;
    for (const Deck& deck : field)
        (holds(deck, *card) ? hosts : others).push_back(deck);
    if (hosts.empty())
        hosts = trialDecks({&card, 1}, field, *study.catalogue);

    // The opponents go without the card, or the edit would help both sides and cancel out.
    if (others.empty())
        others = {field.begin(), field.end()};
    for (Deck& deck : others)
        std::erase_if(deck.main, [&](const DeckEntry& entry) { return entry.card == before.ref(); });
    std::vector<Pairing> now;
    for (const Deck& host : hosts)
        ORBAT_CHECK(addPairings(now, study, host, others));
    std::vector<Pairing> earlier;
    for (const Pairing& pairing : now) {
        Lineup lineup = pairing.lineup();
        lineup.standIn = before;
        ORBAT_TRY(Pairing withOldCard, Pairing::create(*study.catalogue, study.format, std::move(lineup)));
        earlier.push_back(std::move(withOldCard));
    }
    const auto add = [&](EditSums& sums, std::size_t which, std::int64_t index) {
        const bool wonBefore = earlier[which].play(index, progress).wonBy(0);
        const bool wonAfter = now[which].play(index, progress).wonBy(0);
        sums.before.add(wonBefore);
        sums.after.add(wonAfter);
        sums.change.add(int{wonAfter} - int{wonBefore});
    };
    const bool judged =
        playsAsWritten(*card, study.catalogue->sets()) && playsAsWritten(before, study.catalogue->sets());
    UnplayedCards unplayed = unplayedIn(now);
    unplayed.add(earlier.front().cards());
    return gather(study, unplayed, std::vector<EditSums>(now.size()), progress, add,
                  [&](const std::vector<EditSums>& sums) { return wordEdit(study, *card, judged, now, sums); });
}

} // namespace orbat::lab
