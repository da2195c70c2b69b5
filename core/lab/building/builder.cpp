#include "core/lab/building/builder.h"

#include "core/cards/wording/names.h"
#include "core/decks/card_lookup.h"
#include "core/decks/known_cards.h"
#include "core/decks/legality.h"
#include "core/lab/building/breeder.h"
#include "core/lab/studies/series.h"
#include "core/support/ordering.h"
#include "core/support/try.h"
#include "core/text/folding.h"

#include <charconv>
#include <set>

namespace orbat::lab {
namespace {

constexpr int usualLockedCopies = 3;
constexpr std::size_t cardsShown = 3;

/// Percentages of the games.
namespace buildStage {
constexpr int breeding = 60;
constexpr int firstDecks = 3;
constexpr int choosing = 22;
constexpr int measuring = 15;
} // namespace buildStage

Result<> checkFaction(const Catalogue& catalogue, const std::string& faction) {
    const std::vector<std::string_view> factions = factionsOf(catalogue);
    if (std::ranges::count(factions, faction) > 0)
        return {};
    return fail(msg("Lab", "The library has no card of a faction “%1”.").arg(faction), suggestWord(faction, factions));
}

/// The deck that every built one holds, or why no legal deck can.
Result<Deck> deckOfLocks(const Study& study, const std::string& faction, Pile locked) {
    const Catalogue& catalogue = *study.catalogue;
    const bool roomy = std::ssize(locked) * usualLockedCopies <= study.format.minCards / 2;
    Problems problems;
    const Message remedy = msg("Lab", "No legal deck can hold these locked cards. Lock fewer, or others.");
    Deck deck;
    for (DeckEntry& entry : locked) {
        const Card* card = catalogue.find(entry.card);
        if (card && study.format.singleFaction && card->faction != neutralFaction && card->faction != faction)
            problems.push_back({{},
                                msg("Lab", "“%1” belongs to %2, so it cannot be in a deck of %3.")
                                    .arg(card->name)
                                    .arg(factionName(card->faction, catalogue.sets()))
                                    .arg(factionName(faction, catalogue.sets()))});
        if (entry.count == 0)
            entry.count =
                card && roomy
                    ? std::clamp(copiesAllowed(*card, study.format, catalogue.sets()).value_or(usualLockedCopies), 1,
                                 usualLockedCopies)
                    : 1;
        deck = applyEdits(deck, DeckEdits{{entry, std::max(0, entry.count - copiesIn(deck.main, entry))}});
    }
    const Legality legality = checkDeck(deck, study.format, catalogue, Advice::None);
    for (const DeckProblem& problem : legality.problems)
        if (problem.rule != DeckRule::DoctrineRequired && problem.rule != DeckRule::SingleFaction &&
            (problem.rule != DeckRule::DeckSize || legality.cards > study.format.maxCards))
            problems.push_back({{}, problem.describe()});
    if (problems.empty())
        return deck;
    problems.back().remedy = remedy;
    return fail(std::move(problems));
}

/// Its main doctrine, then the units of its arm with most copies.
std::vector<CardRef> typicalCards(const Deck& deck, const CardRef& doctrine, Arm arm, const Catalogue& catalogue) {
    std::vector<KnownCard> cards = knownCards(deck.main, catalogue);
    std::ranges::stable_sort(cards, std::greater(), [](const KnownCard& known) { return known.entry->count; });
    std::vector<CardRef> typical{doctrine};
    for (const KnownCard& known : cards)
        if (typical.size() < cardsShown && !known.card->types.empty() && armOf(*known.card) == arm)
            typical.push_back(known.card->ref());
    return typical;
}

Section deckLists(std::span<const BuiltDeck> decks, const Catalogue& catalogue) {
    Section section{.key = "cards", .title = msg("Lab", "Their cards"), .columns = {{"card", msg("Lab", "Card")}}};
    std::set<CardRef> listed;
    for (const BuiltDeck& built : decks) {
        section.columns.push_back(
            {"deck_" + std::to_string(section.columns.size()), Message::verbatim(built.deck.name), Unit::Count});
        for (const DeckEntry& entry : built.deck.main) {
            if (!listed.insert(entry.card).second)
                continue;
            Row& row = section.rows.emplace_back(Row{{Message::verbatim(entry.name)}, entry.card});
            for (const BuiltDeck& each : decks) {
                const int copies = copiesIn(each.deck.main, entry);
                row.cells.push_back(copies > 0 ? Cell(static_cast<double>(copies)) : Cell());
            }
        }
    }
    std::ranges::stable_sort(section.rows, {}, [&](const Row& row) { return listOrderOf(*catalogue.find(row.card)); });
    return section;
}

/// Measures one deck of each style on fresh seeds, and words the result.
class Showroom {
public:
    Showroom(const Study& study, const std::string& faction, UnplayedCards unplayed, Race& race)
        : m_study(study), m_faction(factionName(faction, study.catalogue->sets())), m_unplayed(std::move(unplayed)),
          m_race(race) {}

    Result<Build> measure(const std::map<Arm, std::vector<Deck>>& elite, int percent, bool provisional) {
        std::vector<Deck> decks;
        std::vector<Arm> styles;
        for (const auto& [arm, best] : elite) {
            decks.push_back(best.front());
            decks.back().name = m_faction.english() + ' ' + nameOf(arm).english();
            styles.push_back(arm);
        }
        const Habits habits(*m_study.catalogue, decks);
        ORBAT_TRY(const Race::Contrasts contrasts, m_race.contrast(decks, habits, m_race.share(percent)));
        const std::vector<std::size_t> order =
            highestFirst(decks.size(), [&](std::size_t deck) { return contrasts[deck].after.hits; });

        Build build{.report = {.kind = "build",
                               .title = msg("Lab", "Decks for %1").arg(m_faction),
                               .method = m_race.method(),
                               .provisional = provisional}};
        Section rates{
            .key = "decks", .columns = {{"deck"}, {"win_rate", {}, Unit::Share}, {"style"}}, .repeatsProposals = true};
        for (const std::size_t index : order) {
            const BuiltDeck& built = build.decks.emplace_back(
                BuiltDeck{decks[index], contrasts[index].after.estimate(), habits.portray(contrasts[index])});
            const Message name = Message::verbatim(built.deck.name);
            rates.rows.push_back({{name, built.winRate, built.style}});
            build.report.proposals.push_back(
                {name, built.style, built.winRate, Unit::Share, built.deck,
                 typicalCards(built.deck, habits.mainDoctrine(contrasts[index]), styles[index], *m_study.catalogue)});
        }
        build.report.answer = (provisional ? msg("Lab", "The best deck so far is %1, which wins %2 of its games.")
                                           : msg("Lab", "The best deck found is %1, which wins %2 of its games."))
                                  .arg(build.decks.front().deck.name)
                                  .arg(withInterval(build.decks.front().winRate));
        if (Message why = overrunOf(m_race.method()); !why.empty())
            build.report.findings.push_back(std::move(why));
        build.report.sections = {std::move(rates), deckLists(build.decks, *m_study.catalogue)};
        build.report.setUnplayed(m_unplayed);
        return build;
    }

private:
    const Study& m_study;
    Message m_faction;
    UnplayedCards m_unplayed;
    Race& m_race;
};

} // namespace

std::vector<std::string_view> factionsOf(const Catalogue& catalogue) {
    std::set<std::string_view> factions;
    for (const CatalogueCardPtr& entry : catalogue.cards())
        factions.insert(entry->card.faction);
    return {factions.begin(), factions.end()};
}

Result<DeckEntry> parseLock(const Catalogue& catalogue, std::string_view text) {
    text = trimmed(text);
    int count = 0;
    const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    const std::string_view name = text.substr(static_cast<std::size_t>(rest - text.data()));
    // A name may begin with a number, as a gun's does.
    const bool counted = error == std::errc() && count > 0 && name.starts_with(' ') && !lookUpCard(catalogue, text);
    ORBAT_TRY(const FoundCard found, lookUpCard(catalogue, counted ? trimmed(name) : text));
    return entryFor(*found.card, counted ? std::min(count, mostCopiesInDeck) : 0);
}

Result<Build> buildDecks(const Study& study, const std::string& faction, const Pile& locked,
                         std::span<const Deck> field, Progress& progress) {
    ORBAT_CHECK(checkFaction(*study.catalogue, faction));
    ORBAT_TRY(const Deck begun, deckOfLocks(study, faction, locked));
    ORBAT_TRY(Breeder breeder, Breeder::create(study, faction, begun));
    // This refuses opponents with unknown cards before any work is done.
    ORBAT_TRY(const std::vector<Pairing> pairings, pairWithEach(study, begun, field));
    Race race(study, {field.begin(), field.end()}, progress);
    Showroom showroom(study, faction, unplayedIn(pairings), race);

    const int generations = generationsFor(race, race.share(buildStage::breeding));
    for (int generation = 0; generation < generations; ++generation) {
        ORBAT_CHECK(breeder.breed(race, race.share(buildStage::breeding) / generations));
        if (generation != generations / 5)
            continue;
        // Played with or without a stream, which must change no seed.
        ORBAT_TRY(const Build first, showroom.measure(breeder.elite(), buildStage::firstDecks, true));
        if (study.stream)
            study.stream(first.report);
    }
    // The sifting bot's favourites may live on its faults, so the study's own bot has the last word.
    std::map<Arm, std::vector<Deck>> elite = breeder.elite();
    for (auto& [arm, decks] : elite) {
        ORBAT_TRY(const std::vector<std::size_t> order,
                  race.rank(Heat::Judging, decks, 2, race.share(buildStage::choosing) / std::ssize(elite)));
        std::swap(decks.front(), decks[order.front()]);
    }
    return showroom.measure(elite, buildStage::measuring, false);
}

} // namespace orbat::lab
