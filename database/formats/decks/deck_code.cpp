#include "database/formats/decks/deck_code.h"

#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/wording/names.h"
#include "core/decks/legality.h"
#include "core/decks/resolve.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/code_bits.h"
#include "database/formats/decks/code_content.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace orbat {
namespace {

// Codes that people hold depend on all that is hashed here, so none of it may change without a new version of the code.
constexpr std::array fieldsThatPlay{
    Field::Kind,     Field::Faction,  Field::Types,        Field::Factory, Field::Infrastructure, Field::Supply,
    Field::Tech,     Field::Armor,    Field::Traits,       Field::Attacks, Field::Provides,       Field::UseCost,
    Field::Attacker, Field::Defender, Field::Breakthrough, Field::Phases,  Field::Persistent,     Field::Effects,
    Field::Ability,  Field::Deck,     Field::Side};

std::uint64_t hashedBits(const std::string& text, int bits) {
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256);
    return qFromBigEndian<quint64>(hash.constData()) >> (64 - bits);
}

/// The name counts too, as two people's sets may both be "my-cards" and number their cards from 1.
std::string codedIdentity(std::string_view id, std::string_view name) {
    return std::string(id) + '\n' + fold(name);
}

std::uint64_t listDigestOf(const Deck& deck) {
    std::set<std::string> lines;
    for (const PileKind pile : allOf<PileKind>()) {
        for (const DeckEntry& entry : pileOf(deck, pile))
            lines.insert(std::string(spell(pile)) + '\n' + entry.card.set + '\n' +
                         codedIdentity(entry.card.id, entry.name) + '\n' + std::to_string(entry.count) + '\n');
    }
    std::string text = deck.format + '\n';
    for (const std::string& line : lines)
        text += line;
    return hashedBits(text, CodeContent::listDigestBits);
}

std::uint64_t rulesDigestOf(const Deck& deck, const Catalogue& catalogue) {
    std::set<CardRef> cards;
    for (const Pile* pile : {&deck.main, &deck.maybe}) {
        for (const DeckEntry& entry : *pile)
            cards.insert(entry.card);
    }
    std::string text;
    for (const CardRef& card : cards) {
        for (const Field field : fieldsThatPlay)
            text += cellText(*catalogue.find(card), field) + '\n';
    }
    return hashedBits(text, CodeContent::rulesDigestBits);
}

/// The cards of the sets that a code names, by their marks.
class MarkIndex {
public:
    explicit MarkIndex(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    static std::uint64_t markOf(const Card& card, int bits) {
        return hashedBits(codedIdentity(card.id, card.name), bits);
    }

    std::size_t sizeOf(const std::string& set) { return marksOf(set).size(); }
    std::vector<const Card*> cardsWith(const std::string& set, std::uint64_t mark, int bits) {
        const auto& marks = marksOf(set);
        const int dropped = CodedGroup::mostMarkBits - bits;
        std::vector<const Card*> cards;
        for (auto at = marks.lower_bound(mark << dropped); at != marks.end() && at->first >> dropped == mark; ++at)
            cards.push_back(at->second);
        return cards;
    }

private:
    const std::multimap<std::uint64_t, const Card*>& marksOf(const std::string& set) {
        const auto [marks, isNew] = m_sets.try_emplace(set);
        if (isNew) {
            for (const Card* card : m_catalogue.cardsOf(set))
                marks->second.emplace(markOf(*card, CodedGroup::mostMarkBits), card);
        }
        return marks->second;
    }

    const Catalogue& m_catalogue;
    std::map<std::string, std::multimap<std::uint64_t, const Card*>> m_sets;
};

/// Marks are as short as tells these cards from the rest of their set, with some room for the set to grow.
CodedGroup codedGroupOf(const std::string& set, PileKind pile, const Pile& cards, const Catalogue& catalogue,
                        MarkIndex& index) {
    constexpr int spareBits = 6;
    CodedGroup group{
        set, pile,
        std::max(CodedGroup::leastMarkBits, static_cast<int>(std::bit_width(index.sizeOf(set))) + spareBits)};
    const auto markOf = [&](const DeckEntry& entry) {
        return MarkIndex::markOf(*catalogue.find(entry.card), group.markBits);
    };
    for (const DeckEntry& entry : cards) {
        while (group.markBits < CodedGroup::mostMarkBits &&
               index.cardsWith(set, markOf(entry), group.markBits).size() > 1)
            ++group.markBits;
    }
    for (const DeckEntry& entry : cards)
        group.cards.push_back({markOf(entry), entry.count});
    std::ranges::sort(group.cards, {}, &CodedCard::mark);
    return group;
}

/// One entry of a coded deck, and the cards of this library that fit its mark.
struct CodedEntry {
    PileKind pile;
    int count;
    std::vector<const Card*> fitting;
};

Result<std::vector<CodedEntry>> codedEntries(const CodeContent& content, const Catalogue& catalogue) {
    MarkIndex index(catalogue);
    std::vector<CodedEntry> entries;
    std::int64_t copies = 0;
    for (const CodedGroup& group : content.groups) {
        const CardSet* set = catalogue.findSet(group.set);
        if (set == nullptr)
            return fail(
                msg("DeckCode", "The deck has cards of the set “%1”, which the library lacks.").arg(excerpt(group.set)),
                msg("DeckCode", "Import that set first, or ask for the deck as a list."));
        int lacking = 0;
        for (const CodedCard& card : group.cards) {
            entries.push_back({group.pile, card.count, index.cardsWith(group.set, card.mark, group.markBits)});
            lacking += entries.back().fitting.empty() ? 1 : 0;
            copies += card.count;
        }
        if (lacking > 0)
            return fail(
                msgPlural("DeckCode", "The library’s set “%1” lacks %n card(s) of the deck, or has renamed (it|them).")
                    .count(lacking)
                    .arg(set->name.empty() ? set->id : set->name),
                msg("DeckCode", "Import the set as the code’s maker has it, or ask for the deck as a list."));
    }
    if (copies > limits::cardsInDeck)
        return tooManyCards({}, limits::cardsInDeck);
    return entries;
}

/// A card that joined a set later may share a mark with one of the deck. The digest then tells which was meant.
Result<Deck> deckOfCode(const CodeContent& content, const std::vector<CodedEntry>& entries) {
    constexpr std::size_t mostTries = 256;
    for (std::size_t attempt = 0; attempt < mostTries; ++attempt) {
        Deck deck{.format = content.format};
        std::size_t choices = attempt;
        for (const CodedEntry& entry : entries) {
            pileOf(deck, entry.pile).push_back(entryFor(*entry.fitting[choices % entry.fitting.size()], entry.count));
            choices /= entry.fitting.size();
        }
        if (choices > 0)
            break;
        if (listDigestOf(deck) != content.listDigest)
            continue;
        for (Pile* pile : {&deck.main, &deck.maybe}) {
            *pile = mergedPile(std::move(*pile));
            std::ranges::sort(*pile, naturalLess, [](const DeckEntry& entry) { return fold(entry.name); });
        }
        return deck;
    }
    return fail(msg("DeckCode", "The library lacks a card of the deck, or has renamed it."),
                msg("DeckCode", "Import the set as the code’s maker has it, or ask for the deck as a list."));
}

/// The words of a text from its code on, without the marks that chat programs and sentences put around one.
struct CodeWords {
    QStringList fromCode{};
    bool othersBefore = false;
};

CodeWords findCodeWords(std::string_view text) {
    constexpr std::size_t longestText = 4 * std::size_t{limits::deckCodeLetters};
    static const QRegularExpression comments(QStringLiteral(R"((^|[ \t])(#|//).*$)"),
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression gaps(QStringLiteral(R"([\s\p{Cf}"'`*_<>()\[\]{}“”„«»‘’.,:;!?=]+)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression start(QStringLiteral("DECK[0-9][0-9A-Z]{15}.*"),
                                          QRegularExpression::CaseInsensitiveOption);
    // A text of one such word is no card's name, but a code that is mistyped or cut near its beginning.
    static const QRegularExpression garbled(QStringLiteral(R"(^(DECK\d\w{4}\S*|.{0,20}(?=[A-Z]*\d)[0-9A-Z]{30,})$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    const QString plain = QString::fromStdString(std::string(text.substr(0, longestText))).remove(comments).trimmed();
    const QStringList words = plain.split(gaps, Qt::SkipEmptyParts);
    if (const qsizetype at = words.indexOf(start); at >= 0)
        return {words.mid(at), at > 0};
    return {plain.contains(garbled) ? QStringList{plain} : QStringList()};
}

} // namespace

Result<std::string> deckCodeOf(const Deck& deck, const Catalogue& catalogue) {
    const Deck whole = resolveDeck(deck, catalogue).deck;
    std::map<std::pair<PileKind, std::string>, Pile> groups;
    for (const PileKind pile : allOf<PileKind>()) {
        for (const DeckEntry& entry : pileOf(whole, pile)) {
            if (catalogue.find(entry.card) == nullptr)
                return fail(
                    describeUnknown(entry),
                    msg("DeckCode", "A code holds only known cards. Remove that one, or share the deck as a list."));
            groups[{pile, entry.card.set}].push_back(entry);
        }
    }
    if (groups.empty())
        return fail(msg("DeckCode", "The deck has no cards."));
    if (std::int64_t{countCards(whole.main)} + countCards(whole.maybe) > limits::cardsInDeck)
        return tooManyCards({}, limits::cardsInDeck);

    CodeContent content{whole.format, {}, listDigestOf(whole), rulesDigestOf(whole, catalogue)};
    MarkIndex index(catalogue);
    for (const auto& [key, cards] : groups)
        content.groups.push_back(codedGroupOf(key.second, key.first, cards, catalogue, index));
    std::string code = spellCode(content);
    if (std::ssize(code) > limits::deckCodeLetters)
        return fail(msg("DeckCode", "The deck has too many different cards for a code."),
                    msg("DeckCode", "Share it as a list."));
    return code;
}

bool holdsDeckCode(std::string_view text) {
    return !findCodeWords(text).fromCode.isEmpty();
}

Result<DeckReading> readDeckCode(std::string_view text, const Catalogue& catalogue) {
    CodeWords words = findCodeWords(text);
    std::string code = words.fromCode.isEmpty() ? std::string(trimmed(text)) : words.fromCode.takeFirst().toStdString();
    Result<CodeContent> content = parseCode(code);
    // A mail program may have broken it into lines.
    while (!content && !words.fromCode.isEmpty() && std::ssize(code) < limits::deckCodeLetters) {
        code += words.fromCode.takeFirst().toStdString();
        if (Result<CodeContent> longer = parseCode(code))
            content = std::move(longer);
    }
    ORBAT_CHECK(content);
    ORBAT_TRY(const std::vector<CodedEntry> entries, codedEntries(*content, catalogue));
    DeckReading reading{.fromCode = true};
    ORBAT_TRY(reading.deck, deckOfCode(*content, entries));
    if (words.othersBefore || !words.fromCode.isEmpty())
        reading.warnings.push_back(
            {{}, msg("DeckCode", "Only the first deck code is read; the rest of the text is left out.")});
    reading.layoutGuesses = reading.warnings.size();
    if (rulesDigestOf(reading.deck, catalogue) != content->rulesDigest)
        reading.warnings.push_back(
            {{},
             msg("DeckCode",
                 "Some of the deck’s cards have changed: their numbers or abilities are not those that the code’s maker had. This library’s are used.")});
    return reading;
}

std::string nameForCodedDeck(const Deck& deck, const Catalogue& catalogue) {
    BitWriter bits;
    bits.fixed(listDigestOf(deck), 20);
    return factionName(deckFaction(deck, catalogue), catalogue.sets()).english() + ' ' + bits.digits();
}

} // namespace orbat
