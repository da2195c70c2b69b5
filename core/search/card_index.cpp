#include "core/search/card_index.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/editing/print_only_rules.h"
#include "core/search/card_facts.h"
#include "core/search/search_fields.h"
#include "core/search/text_column.h"
#include "core/support/progress.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include <algorithm>
#include <atomic>
#include <iterator>
#include <mutex>
#include <numeric>
#include <set>
#include <unordered_map>

namespace orbat {
namespace {

/// Written without an `if`: the processor cannot predict which rows are kept, and each wrong prediction is slow.
template <class Predicate>
CardRows rowsWhere(CardRows rows, Predicate predicate) {
    std::size_t kept = 0;
    for (const std::uint32_t row : rows) {
        const bool keep = predicate(row);
        rows[kept] = row;
        kept += keep ? 1 : 0;
    }
    rows.resize(kept);
    return rows;
}

using Postings = std::unordered_map<std::string_view, CardRows>;

constexpr int wholeId = 1; // As the `number` of a term on ids.

/// Whether a card's custom fields answer to a term.
class CustomTest {
public:
    CustomTest(const Catalogue& catalogue, const SearchTerm& term)
        : m_catalogue(catalogue), m_term(term), m_part(term.text), m_number(parseWholeNumber(term.text)) {}

    bool operator()(std::uint32_t row) {
        return std::ranges::any_of(m_catalogue.at(row).custom, [this](const CustomField& field) {
            return isMeant(field.name) && fits(field.value);
        });
    }

private:
    bool isMeant(std::string_view name) {
        const auto [known, isNew] = m_meant.try_emplace(name);
        if (isNew)
            known->second = m_term.key.empty() || customKey(name) == m_term.key;
        return known->second;
    }

    [[nodiscard]] bool fits(std::string_view value) const {
        if (const std::optional<int> number = m_number ? parseWholeNumber(value) : std::nullopt)
            return compares(*number, m_term.comparison, *m_number);
        const std::string folded = fold(value);
        return m_term.comparison == Comparison::Equal &&
               (m_term.text.empty() || folded == m_term.text || m_part.beginsWordOf(folded));
    }

    const Catalogue& m_catalogue;
    const SearchTerm& m_term;
    NamePart m_part;
    std::optional<int> m_number;
    std::unordered_map<std::string_view, bool> m_meant;
};

CataloguePtr catalogueOfDeck(const Deck& deck, const Catalogue& catalogue) {
    std::set<CatalogueCardPtr> cards;
    for (const Pile* pile : {&deck.main, &deck.maybe}) {
        for (const DeckEntry& entry : *pile) {
            if (const CatalogueCardPtr* card = catalogue.findEntry(entry.card))
                cards.insert(*card);
        }
    }
    return std::make_shared<const Catalogue>(catalogue.sets(), std::vector(cards.begin(), cards.end()));
}

std::optional<std::uint32_t> rowOfCard(const Catalogue& catalogue, const CardRef& ref) {
    const CatalogueCardPtr* entry = catalogue.findEntry(ref);
    return entry != nullptr ? std::optional(static_cast<std::uint32_t>(entry - catalogue.cards().data()))
                            : std::nullopt;
}

} // namespace

struct CardIndex::Columns {
    CataloguePtr catalogue;
    Translator translate;
    std::vector<CardFacts> facts;
    TextColumn names; // With a second line such as "panzer 3". The fingerprints leave out punctuation.
    TextColumn ids;
    Postings factions;
    Postings traits;
    Postings sets;
    std::mutex textsGrowing;
    TextColumn texts; // Filled only when needed, and never changed once it is whole.
    enum class Answer : std::uint8_t { NotAsked, No, Yes };
    using Answers = std::array<std::atomic<Answer>, allOf<CardMark>().size()>;
    std::vector<Answers> answers;

    /// Two threads may find the same answer at once, which does no harm.
    bool hasMark(std::uint32_t row, CardMark mark) {
        std::atomic<Answer>& answer = answers[row][static_cast<std::size_t>(mark)];
        if (answer == Answer::NotAsked) {
            const Card& card = catalogue->at(row);
            const bool has = mark == CardMark::Unplayed ? !unplayedSentences(card, catalogue->sets()).empty()
                                                        : hasPrintOnlyRule(card, catalogue->sets());
            answer = has ? Answer::Yes : Answer::No;
        }
        return answer == Answer::Yes;
    }

    /// True once every card has its text.
    bool addTexts(std::size_t most) {
        const std::lock_guard lock(textsGrowing);
        for (; most > 0 && texts.size() < facts.size(); --most) {
            const std::string text = searchableText(catalogue->at(texts.size()), *catalogue, translate);
            texts.append(text, TextColumn::fingerprintOf(text));
        }
        return texts.size() == facts.size();
    }

    /// Each part of a query looks only at the rows that are still in question.
    CardRows narrow(CardRows rows, const Query& query, const Deck* deck) {
        if (rows.empty())
            return rows;
        if (query.is == Query::Is::Term)
            return query.term.bare ? narrowByWord(std::move(rows), query.term.text)
                                   : narrow(std::move(rows), query.term, deck);
        if (!query.asName.empty() && anyNameHas(query.asName))
            return narrow(std::move(rows), SearchTerm{.text = query.asName}, deck);
        if (query.is == Query::Is::AllOf) {
            for (const Query& part : query.parts)
                rows = narrow(std::move(rows), part, deck);
            return rows;
        }
        std::vector<std::uint8_t> found(facts.size());
        const auto notFound = [&found](std::uint32_t row) { return found[row] == 0; };
        for (const Query& part : query.parts) {
            for (const std::uint32_t row : narrow(rowsWhere(rows, notFound), part, deck))
                found[row] = 1;
        }
        const bool wanted = query.is == Query::Is::AnyOf;
        return rowsWhere(std::move(rows), [&](std::uint32_t row) { return notFound(row) != wanted; });
    }

    [[nodiscard]] bool anyNameHas(const std::string& words) const {
        const NamePart part(words);
        const TextColumn::Fingerprint wanted = TextColumn::fingerprintOf(part.letters());
        for (std::uint32_t row = 0; row < names.size(); ++row) {
            if (names.mayContain(row, wanted) && names.at(row).find(words) != std::string_view::npos &&
                part.beginsWordOf(names.at(row)))
                return true;
        }
        return false;
    }

    /// The cards with the word in their name or as their id, and those of a trait, type, kind or faction that it names.
    CardRows narrowByWord(CardRows rows, const std::string& word) {
        Query any{.is = Query::Is::AnyOf};
        const auto add = [&](SearchField field, std::size_t number) {
            any.parts.push_back(
                {.is = Query::Is::Term, .term = {.field = field, .text = word, .number = static_cast<int>(number)}});
        };
        add(SearchField::Name, 0);
        add(SearchField::Id, wholeId);
        for (const SearchField field : {SearchField::Kind, SearchField::Type}) {
            if (const auto index = findWord(word, fixedValues(field)); index && word != spell(UnitClass::Any))
                add(field, *index);
        }
        for (const auto& [field, postings] :
             {std::pair(SearchField::Trait, &traits), std::pair(SearchField::Faction, &factions)}) {
            const auto named = [&, field = field](const auto& posting) {
                return valueNames(field, word, posting.first, *catalogue);
            };
            if (std::ranges::any_of(*postings, named))
                add(field, 0);
        }
        return narrow(std::move(rows), any, nullptr);
    }

    CardRows narrow(CardRows rows, const SearchTerm& term, const Deck* deck) {
        const auto containing = [&](const TextColumn& column, std::string_view sought, const auto& isIn) {
            const TextColumn::Fingerprint wanted = TextColumn::fingerprintOf(sought);
            return rowsWhere(std::move(rows),
                             [&](std::uint32_t row) { return column.mayContain(row, wanted) && isIn(column.at(row)); });
        };
        const auto marked = [&](const std::vector<std::uint8_t>& marks) {
            return rowsWhere(std::move(rows), [&](std::uint32_t row) { return marks[row] != 0; });
        };
        switch (term.field) {
        case SearchField::Name: {
            const NamePart part(term.text);
            return containing(names, part.letters(), [&part](std::string_view name) { return part.isIn(name); });
        }
        case SearchField::Id:
            return containing(ids, term.text, [&term](std::string_view id) {
                return term.number == wholeId ? id == term.text : id.find(term.text) != id.npos;
            });
        case SearchField::Custom:
            return rowsWhere(std::move(rows), CustomTest(*catalogue, term));
        case SearchField::Text:
            addTexts(facts.size());
            return containing(texts, term.text,
                              [&term](std::string_view text) { return text.find(term.text) != text.npos; });
        case SearchField::Faction:
            return marked(marksOf(factions, term));
        case SearchField::Trait:
            return marked(marksOf(traits, term));
        case SearchField::Set:
            return marked(marksOf(sets, term));
        case SearchField::In:
            return marked(marksOf(deck, static_cast<PileKind>(term.number)));
        case SearchField::Is:
            return rowsWhere(std::move(rows),
                             [&](std::uint32_t row) { return hasMark(row, static_cast<CardMark>(term.number)); });
        default:
            return rowsWhere(std::move(rows), [&](std::uint32_t row) { return facts[row].matches(term); });
        }
    }

    [[nodiscard]] std::vector<std::uint8_t> marksOf(const Postings& postings, const SearchTerm& term) const {
        std::vector<std::uint8_t> marks(facts.size());
        for (const auto& [id, rows] : postings) {
            if (valueNames(term.field, term.text, id, *catalogue)) {
                for (const std::uint32_t row : rows)
                    marks[row] = 1;
            }
        }
        return marks;
    }

    [[nodiscard]] std::vector<std::uint8_t> marksOf(const Deck* deck, PileKind pile) const {
        std::vector<std::uint8_t> marks(facts.size());
        if (deck != nullptr) {
            for (const DeckEntry& entry : pileOf(*deck, pile)) {
                if (const std::optional<std::uint32_t> row = rowOfCard(*catalogue, entry.card))
                    marks[*row] = 1;
            }
        }
        return marks;
    }
};

CardIndex::CardIndex(CataloguePtr catalogue, Translator translate) : m_columns(std::make_unique<Columns>()) {
    Columns& columns = *m_columns;
    columns.catalogue = std::move(catalogue);
    columns.translate = std::move(translate);
    columns.answers = std::vector<Columns::Answers>(columns.catalogue->size());
    columns.facts.reserve(columns.catalogue->size());
    for (const CatalogueCardPtr& entry : columns.catalogue->cards()) {
        const Card& card = entry->card;
        const auto row = static_cast<std::uint32_t>(columns.facts.size());
        columns.facts.emplace_back(card);
        std::string name = entry->foldedName;
        if (const std::string numbered = withArabicNumerals(name); numbered != name)
            name.append("\n").append(numbered);
        columns.names.append(name, TextColumn::fingerprintOf(withoutPunctuation(name)));
        const std::string id = fold(card.id);
        columns.ids.append(id, TextColumn::fingerprintOf(id));
        columns.factions[card.faction].push_back(row);
        columns.sets[card.set].push_back(row);
        for (const std::string& trait : card.traits)
            columns.traits[trait].push_back(row);
    }
}

CardIndex::~CardIndex() = default;

const CataloguePtr& CardIndex::catalogue() const {
    return m_columns->catalogue;
}

CardRows CardIndex::search(const Query& query, const Deck* deck) const {
    CardRows rows(m_columns->facts.size());
    std::iota(rows.begin(), rows.end(), 0U);
    return m_columns->narrow(std::move(rows), query, deck);
}

bool CardIndex::hasMark(std::uint32_t row, CardMark mark) const {
    return m_columns->hasMark(row, mark);
}

bool CardIndex::prepareText(const Progress& progress) const {
    constexpr std::size_t cardsPerStep = 500;
    while (!progress.cancelled() && !m_columns->addTexts(cardsPerStep)) {
    }
    for (std::uint32_t row = 0; row < m_columns->facts.size() && !progress.cancelled(); ++row) {
        for (const CardMark mark : allOf<CardMark>())
            m_columns->hasMark(row, mark);
    }
    return !progress.cancelled();
}

DeckSearch::DeckSearch(Deck deck, const Catalogue& catalogue, Translator translate)
    : m_deck(std::move(deck)), m_index(catalogueOfDeck(m_deck, catalogue), std::move(translate)) {}

std::vector<bool> DeckSearch::matches(const Query& query, const Pile& pile) const {
    const CardRows rows = m_index.search(query, &m_deck);
    std::vector<bool> matching;
    matching.reserve(pile.size());
    for (const DeckEntry& entry : pile) {
        const std::optional<std::uint32_t> row = rowOfCard(*m_index.catalogue(), entry.card);
        matching.push_back(row && std::ranges::binary_search(rows, *row));
    }
    return matching;
}

int DeckSearch::count(const Query& query) const {
    const std::vector<bool> matching = matches(query, m_deck.main);
    int cards = 0;
    for (std::size_t i = 0; i < matching.size(); ++i)
        cards += matching[i] ? m_deck.main[i].count : 0;
    return cards;
}

} // namespace orbat
