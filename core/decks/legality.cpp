#include "core/decks/legality.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/wording/names.h"
#include "core/decks/deck_fixes.h"
#include "core/decks/known_cards.h"
#include "core/decks/resolve.h"
#include "core/text/folding.h"

#include <algorithm>
#include <map>

namespace orbat {
namespace {

/// Each search for near names reads the whole catalogue, and a list for another game may have hundreds of unknown
/// cards.
constexpr std::size_t namesComparedPerCheck = 500'000;
constexpr std::size_t mostFactionFixes = 4;

const Restriction* restrictionOn(const Card& card, const Format& format) {
    if (format.restrictions.empty())
        return nullptr;
    const std::string name = fold(card.name);
    const auto found =
        std::ranges::find(format.restrictions, name, [](const Restriction& one) { return fold(one.name); });
    return found != format.restrictions.end() ? &*found : nullptr;
}

bool allowsSet(const Format& format, std::string_view set) {
    return format.sets.empty() || std::ranges::find(format.sets, set) != format.sets.end();
}

struct FactionShare {
    std::string_view id;
    int cards = 0;
};

/// Without the neutral cards; the largest first.
std::vector<FactionShare> factionShares(std::span<const KnownCard> cards) {
    std::map<std::string_view, int> counts;
    for (const auto& [entry, card] : cards) {
        if (card->faction != neutralFaction)
            counts[card->faction] += entry->count;
    }
    std::vector<FactionShare> shares;
    shares.reserve(counts.size());
    for (const auto& [id, count] : counts)
        shares.push_back({id, count});
    std::ranges::stable_sort(shares, std::greater(), &FactionShare::cards);
    return shares;
}

class DeckChecker {
public:
    DeckChecker(const Deck& deck, const Format& format, const Catalogue& catalogue, Advice advice)
        : m_deck(deck), m_format(format), m_catalogue(catalogue), m_advise(advice == Advice::Fixes),
          m_fixer(deck, format, catalogue), m_cards(knownCards(deck.main, catalogue)),
          m_drafts(entriesWhere(m_cards, [](const Card& card) { return card.kind == Kind::Draft; })) {}

    Legality check() && {
        m_legality.cards = countCards(m_deck.main);
        checkSize();
        checkCopies();
        checkFactions();
        checkDoctrines();
        checkExclusions();
        checkUnknownCards();
        checkDrafts();
        return std::move(m_legality);
    }

private:
    DeckProblem& report(DeckRule rule, Message message, Pile cards = {}) {
        return m_legality.problems.emplace_back(DeckProblem{rule, std::move(message), std::move(cards)});
    }

    void checkSize() {
        const int cards = m_legality.cards;
        if (cards < m_format.minCards) {
            DeckProblem& problem =
                report(DeckRule::DeckSize, msgPlural("Decks", "The deck has %n card(s) and needs at least %1.")
                                               .count(cards)
                                               .arg(m_format.minCards));
            if (m_advise && cards > 0)
                problem.fixes = m_fixer.fillUp(m_format.minCards - cards);
        } else if (cards > m_format.maxCards) {
            DeckProblem& problem =
                report(DeckRule::DeckSize, msgPlural("Decks", "The deck has %n card(s) and may have at most %1.")
                                               .count(cards)
                                               .arg(m_format.maxCards));
            if (m_advise)
                problem.fixes = m_fixer.trim(cards - m_format.maxCards);
        }
    }

    void checkCopies() {
        std::map<std::string, std::vector<KnownCard>, NaturalLess> byName;
        for (const KnownCard& known : m_cards)
            byName[fold(known.card->name)].push_back(known);
        for (const auto& [name, namesakes] : byName) {
            int copies = 0;
            std::optional<int> limit;
            for (const auto& [entry, card] : namesakes) {
                copies += entry->count;
                // A card that may not be there at all has its own problem, and a draft may prove to have no limit.
                const std::optional<int> allowed = copiesAllowed(*card, m_format, m_catalogue.sets());
                if (allowed > 0 && (card->kind != Kind::Draft || restrictionOn(*card, m_format) != nullptr))
                    limit = std::min(limit.value_or(*allowed), *allowed);
            }
            if (!limit || copies <= *limit)
                continue;
            DeckProblem& problem = report(DeckRule::CopyLimit,
                                          msgPlural("Decks", "The deck has %n cop(y|ies) of “%1”; the limit is %2.")
                                              .count(copies)
                                              .arg(namesakes.front().card->name)
                                              .arg(*limit),
                                          entriesWhere(namesakes, [](const Card&) { return true; }));
            if (m_advise)
                problem.fixes = {DeckFixer::cutCopies(problem.cards, copies - *limit)};
        }
    }

    [[nodiscard]] Pile outsiders(std::string_view faction) const {
        return entriesWhere(
            m_cards, [faction](const Card& card) { return card.faction != neutralFaction && card.faction != faction; });
    }

    void checkFactions() {
        const std::vector<FactionShare> shares = factionShares(m_cards);
        if (!m_format.singleFaction || shares.size() < 2)
            return;
        std::vector<Message> listed;
        std::vector<DeckFix> fixes;
        for (const FactionShare& share : shares) {
            const Message name = factionName(share.id, m_catalogue.sets());
            listed.push_back(Message::joined({name, Message::verbatim('(' + std::to_string(share.cards) + ')')}, " "));
            if (m_advise && fixes.size() < mostFactionFixes)
                fixes.push_back(DeckFixer::setAside(msg("Decks", "Keep %1").arg(name), outsiders(share.id)));
        }
        report(DeckRule::SingleFaction,
               msg("Decks", "A deck has one faction, but this one mixes %1.").arg(Message::joined(std::move(listed))),
               outsiders(shares.front().id))
            .fixes = std::move(fixes);
    }

    [[nodiscard]] int missingDoctrines() const {
        int doctrines = 0;
        for (const auto& [entry, card] : m_cards)
            doctrines += card->kind == Kind::Doctrine ? entry->count : 0;
        return m_format.minDoctrines - doctrines;
    }

    void checkDoctrines() {
        const int missing = missingDoctrines();
        if (missing <= countCards(m_drafts))
            return;
        DeckProblem& problem =
            report(DeckRule::DoctrineRequired,
                   msgPlural("Decks", "The deck needs at least %n doctrine(s).").count(m_format.minDoctrines));
        if (m_advise)
            problem.fixes = m_fixer.addDoctrines(missing);
    }

    void checkExclusions() {
        for (const KnownCard& known : m_cards) {
            const Card& card = *known.card;
            const auto exclude = [&](DeckRule rule, Message message) {
                DeckProblem& problem = report(rule, std::move(message), {*known.entry});
                if (m_advise)
                    problem.fixes = {DeckFixer::remove(problem.cards)};
            };
            if (card.deck == DeckLimit::Never)
                exclude(DeckRule::NotDeckable, msg("Decks", "“%1” never goes in a deck.").arg(card.name));
            if (const Restriction* restriction = restrictionOn(card, m_format);
                restriction != nullptr && restriction->copies == 0)
                exclude(DeckRule::Banned, msg("Decks", "“%1” is banned in %2.").arg(card.name).arg(m_format.name));
            else if (!allowsSet(m_format, card.set))
                exclude(DeckRule::Banned, msg("Decks", "“%1” is from the set “%2”, which %3 does not allow.")
                                              .arg(card.name)
                                              .arg(card.set)
                                              .arg(m_format.name));
        }
    }

    void checkUnknownCards() {
        std::size_t compared = 0;
        for (const DeckEntry& entry : m_deck.main) {
            if (m_catalogue.find(entry.card) != nullptr)
                continue;
            DeckProblem& problem = report(DeckRule::UnknownCard, describeUnknown(entry), {entry});
            if (!m_advise)
                continue;
            const std::vector<std::string> nearest =
                compared < namesComparedPerCheck ? m_catalogue.nearestNames(entry.name) : std::vector<std::string>();
            compared += m_catalogue.size();
            if (!nearest.empty())
                problem.message = Message::joined({std::move(problem.message), suggestNames(nearest)}, " ");
            problem.fixes = m_fixer.replace(entry, nearest);
        }
    }

    void checkDrafts() {
        if (m_drafts.empty())
            return;
        const int drafts = countCards(m_drafts);
        std::vector<Message> sentences{
            msgPlural("Decks", "%n card(s) (is a draft|are drafts): kind, faction and copy limit are not known yet.")
                .count(drafts)};
        if (const int missing = missingDoctrines(); missing > 0 && missing <= drafts)
            sentences.push_back(msg("Decks", "Whether the deck has enough doctrines depends on them."));
        report(DeckRule::UnknownCard, Message::joined(std::move(sentences), " "), m_drafts).undecided = true;
    }

    const Deck& m_deck;
    const Format& m_format;
    const Catalogue& m_catalogue;
    bool m_advise;
    DeckFixer m_fixer;
    std::vector<KnownCard> m_cards;
    Pile m_drafts;
    Legality m_legality;
};

} // namespace

std::string_view ruleNumber(DeckRule rule) {
    constexpr auto numbers = spellings("1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "");
    static_assert(numbers.size() == Spellings<DeckRule>::words.size());
    return numbers[static_cast<std::size_t>(rule)];
}

Message DeckProblem::describe() const {
    const std::string_view number = ruleNumber(rule);
    return number.empty() ? message : Message::joined({message, msg("Decks", "(Rule %1)").arg(number)}, " ");
}

Message illegalDeckNote(const Deck& deck, const Message& cause) {
    return msg("Table", "“%1” is not legal: %2").arg(deck.name).arg(cause);
}

Message describeVerdict(const Legality& legality, const Format& format) {
    switch (legality.verdict()) {
    case Verdict::Legal:
        return msg("Decks", "Legal in %1").arg(format.name);
    case Verdict::Unknown:
        return msg("Decks", "Legality in %1 is not known yet").arg(format.name);
    default:
        return msgPlural("Decks", "Not legal in %1: %n problem(s)")
            .count(std::ssize(legality.problems))
            .arg(format.name);
    }
}

Verdict Legality::verdict() const {
    if (problems.empty())
        return Verdict::Legal;
    return std::ranges::all_of(problems, &DeckProblem::undecided) ? Verdict::Unknown : Verdict::Illegal;
}

Legality checkDeck(const Deck& deck, const Format& format, const Catalogue& catalogue, Advice advice) {
    return DeckChecker(deck, format, catalogue, advice).check();
}

bool formatAdmits(const Card& card, const Format& format) {
    const Restriction* restriction = restrictionOn(card, format);
    return card.deck != DeckLimit::Never && allowsSet(format, card.set) &&
           (restriction == nullptr || restriction->copies > 0);
}

std::optional<int> copiesAllowed(const Card& card, const Format& format, std::span<const CardSet> sets) {
    if (!formatAdmits(card, format))
        return 0;
    if (const Restriction* restriction = restrictionOn(card, format))
        return restriction->copies;
    if (const std::optional<int> own = ownCopyLimit(card, sets))
        return *own == 0 ? std::nullopt : own;
    return card.deck == DeckLimit::Unlimited ? std::nullopt : std::optional(format.copyLimit);
}

bool factionFits(const Card& card, std::string_view faction, const Format& format) {
    return !format.singleFaction || faction == neutralFaction || card.faction == neutralFaction ||
           card.faction == faction;
}

std::string deckFaction(const Deck& deck, const Catalogue& catalogue) {
    const std::vector<FactionShare> shares = factionShares(knownCards(deck.main, catalogue));
    return std::string(shares.empty() ? neutralFaction : shares.front().id);
}

} // namespace orbat
