#include "core/cards/fields/designer_words.h"

#include "core/cards/fields/field_table.h"
#include "core/cards/fields/phrase_words.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/traits.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <algorithm>

namespace orbat {
namespace {

/// The sorts of word that a cell may hold, a bit each.
enum Topic : std::uint8_t {
    Kinds = 1,
    Types = 2,
    Classes = 4,
    Tokens = 8,
    Phases = 16,
    Amounts = 32,
    Lasting = 64,
    Numbers = 128
};

unsigned topicsOf(Field field) {
    const FieldRow& row = rowOf(field);
    if (field == Field::Kind || field == Field::Types)
        return Kinds | Types | Lasting;
    if (field == Field::Attacks)
        return Tokens | Classes | Numbers;
    if (row.holds<Slots>())
        return Classes | Numbers;
    if (row.holds<Resources>() || row.isNumber())
        return Amounts | Numbers;
    return field == Field::Phases ? Phases : field == Field::Persistent ? Lasting : 0;
}

struct Synonyms {
    unsigned topics;
    std::string_view word;
    std::string_view others; // Each between spaces.
};

/// Where a word stands twice, the first that fits the field counts.
constexpr auto designerSynonyms = std::to_array<Synonyms>({
    {Tokens, "artillery", " arty art long a "},
    {Tokens, "battle", " medium mid btl b "},
    {Tokens, "close", " short melee cls c "},
    {Tokens, "pin", " pins pinned pinning "},
    {Tokens, "suppression", " suppress suppresses suppressed supress supression supp sup s "},
    {Tokens, "damage", " dmg dam damages damaged d "},
    {Tokens, "kill", " kills destroy destroys k "},
    {Tokens, "inverse", " inv inverted "},
    {Tokens, "p", " pierce pen ap prc "},
    {Tokens, "vs", " v versus "},
    {Kinds, "unit", " units "},
    {Kinds, "economy", " econ eco economic economies economics industry resource resources "},
    {Kinds, "doctrine", " doctrines doc doct "},
    {Kinds, "hq", " hqs headquarters headquarter "},
    {Types | Classes, "infantry", " inf infantries "},
    {Types | Classes, "support", " supports supp sup spt artillery arty gun guns "},
    {Types | Classes, "tank", " tanks armor armour armored armoured panzer tnk "},
    {Types | Classes, "bomber", " bombers bmb bmr "},
    {Types | Classes, "fighter", " fighters ftr "},
    {Classes, "air", " aircraft plane planes "},
    {Classes, "ground", " land gnd grd "},
    {Phases, "repair", " refit resupply "},
    {Phases, "armament", " armaments arm deploy deployment production "},
    {Phases, "any", " all anytime always "},
    {Amounts, "factory", " f fac fact factories "},
    {Amounts, "infrastructure", " i inf infra "},
    {Amounts, "supply", " s sup supplies "},
    {Amounts, "tech", " t technology "},
    {Lasting, "persistent", " passive permanent ongoing continuous lasting perm pers "},
    {Lasting, "active", " instant once one-shot one-time one-off immediate act "},
    {Numbers, "0", " zero free base basic "},
    {Numbers, "1", " one "},
    {Numbers, "2", " two "},
    {Numbers, "3", " three "},
    {Numbers, "4", " four "},
    {Numbers, "5", " five "},
});

bool isCellLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) >= 0x80;
}

bool isFiller(Field field, std::string_view word) {
    const unsigned topics = topicsOf(field);
    if ((topics & Kinds) != 0)
        return isListed(word, " card cards and or ground air aircraft defense defence attack active persistent ");
    if ((topics & Tokens) != 0)
        return isListed(word, " vs against or and x range at p piercing only token tokens unit units ");
    if ((topics & Classes) != 0)
        return isListed(word, " and x front extra plus up to optional reserve reserves unit units ");
    if ((topics & Amounts) != 0)
        return word == "and";
    return (topics & Phases) != 0 && isListed(word, " and or phase phases time any during in the step only ");
}

/// "Level 1", "2 factories" or "II". Any other word leaves the cell unreadable.
std::string numberOfWords(Field field, const CellWords& words) {
    const std::string_view own = spell(field);
    std::string number;
    for (const std::string& word : words) {
        const std::string_view plain = orbatsWord(field, word);
        if (field == Field::Tech && (word == "i" || word == "ii"))
            number += std::to_string(word.size());
        else if (field == Field::Tech && (word == "★" || word == "★★"))
            number += word == "★" ? "1" : "2";
        else if (plain != own && word != own.substr(0, 1) &&
                 !isListed(word, field == Field::Tech ? " level lvl lv l tier tl : " : " armour x : "))
            number += number.empty() || number == "+" || number == "-" ? std::string(plain) : ' ' + std::string(plain);
    }
    return number;
}

/// "2F + 1S". In a cost a plus sign only parts the amounts.
std::string amountsOfWords(Field field, const CellWords& words) {
    std::string cell;
    int parts = 0;
    for (const std::string& word : words) {
        if (isListed(word, " , ; / & and : ") || (word == "+" && field != Field::Provides))
            continue;
        cell += std::string(orbatsWord(field, word)) + (word == "+" || word == "-" ? ""
                                                        : ++parts % 2 == 0         ? ", "
                                                                                   : " ");
    }
    return cell;
}

std::string slotsOfWords(Field field, const CellWords& words) {
    CellWords slots;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto isSlot = [&](std::size_t index) {
            return index < words.size() && unitClassWord(orbatsWord(field, words[index]));
        };
        if (isSlot(i) && i + 2 < words.size() && words[i + 1] == "x" &&
            isDigit(words[i + 2].front())) { // "Infantry x2"
            slots.insert(slots.end(), {words[i + 2], std::string(orbatsWord(field, words[i]))});
            i += 2;
        } else if (isListed(words[i], " + | plus up optional extra reserve reserves ") ||
                   (isListed(words[i], " ( [ ") && words[i] != words.front())) {
            if (!slots.empty() && slots.back() == ",")
                slots.pop_back();
            slots.emplace_back(std::ranges::count(slots, "+") == 0 ? "+" : ",");
        } else if (!isListed(words[i], " unit units to front : ( ) [ ] ")) {
            slots.emplace_back(isListed(words[i], " and & / ") ? "," : orbatsWord(field, words[i]));
        }
    }
    std::string cell;
    for (const std::string& word : slots)
        appendListed(cell, " ", word);
    return cell;
}

CellWords slotsOfInitials(const CellWords& words) {
    static constexpr std::string_view initials = "istbfg*";
    static constexpr auto classes = spellings("infantry", "support", "tank", "bomber", "fighter", "ground", "any");
    CellWords slots;
    for (const std::string& word : words) {
        if (word.find_first_not_of(initials) == std::string::npos)
            std::ranges::transform(word, std::back_inserter(slots),
                                   [](char initial) { return std::string(classes[initials.find(initial)]); });
        else if (isCellLetter(word.front()))
            return {};
        else
            slots.push_back(word);
    }
    return slots == words ? CellWords() : slots;
}

/// One list of words for each attack. A part without a token goes on with the attack before it: "vs tank, infantry".
std::vector<CellWords> attacksAmong(const CellWords& words) {
    std::vector<CellWords> parts(1);
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "/" && !parts.back().empty() && parseWord<Token>(parts.back().back()) && word + 1 != words.end() &&
            isDigit(word[1].front()))
            continue; // "Damage/2"
        if (isListed(*word, " , ; + & and then / | "))
            parts.emplace_back();
        else if (!isListed(*word, " only token tokens unit units - [ ] "))
            parts.back().emplace_back(orbatsWord(Field::Attacks, *word));
    }
    const auto hasToken = [](const CellWords& part) {
        return std::ranges::any_of(part, [](const std::string& word) { return parseWord<Token>(word).has_value(); });
    };
    std::vector<CellWords> attacks;
    for (CellWords& part : parts) {
        if (attacks.empty() || (hasToken(part) && hasToken(attacks.back())))
            attacks.emplace_back();
        attacks.back().insert(attacks.back().end(), part.begin(), part.end());
    }
    for (std::size_t next = attacks.size(); next-- > 1;) { // "Pin, pin / piercing 1"
        if (attacks[next - 1].size() == 1 && attacks[next - 1].front() == attacks[next].front())
            attacks[next - 1] = attacks[next];
    }
    return attacks;
}

CellWords::const_iterator bareNumberIn(const CellWords& attack) {
    auto word = std::ranges::find_if(attack, [](const std::string& one) { return parseWord<Token>(one).has_value(); });
    word += word == attack.end() ? 0 : 1;
    word += word != attack.end() && isListed(*word, " ( : ") ? 1 : 0;
    const bool isCount = word != attack.end() && word + 1 != attack.end() && word[1] == "x";
    return word != attack.end() && isDigit(word->front()) && !isCount ? word : attack.end();
}

std::string attacksOfWords(const CellWords& words, const AttackContext& context) {
    std::string cell;
    for (CellWords& attack : attacksAmong(words)) {
        const auto has = [&](const auto& test) { return std::ranges::any_of(attack, test); };
        if (const auto bare = bareNumberIn(attack);
            bare != attack.end() && context.bareNumber != AttackContext::BareNumber::Unclear)
            attack.insert(bare, context.bareNumber == AttackContext::BareNumber::Piercing ? "p" : "x");
        if (const auto times = std::ranges::find(attack, "x");
            times != attack.begin() && times != attack.end() && isDigit(times[-1].front()) &&
            times + 1 == attack.end() && (attack.size() < 3 || times[-2] != "p"))
            std::iter_swap(times - 1, times); // "Pin 2x"

        std::string text =
            has([](const std::string& word) { return parseWord<Range>(word).has_value(); }) ? "" : context.range;
        for (const std::string& word : attack)
            appendListed(text, " ", word);
        const bool pierces = !has([](const std::string& word) { return isListed(word, " p piercing cover swap "); });
        if (!context.count.empty())
            text += " x " + context.count;
        if (pierces && !context.piercing.empty())
            text += " p " + context.piercing;
        if (!context.target.empty() && !has([](const std::string& word) { return unitClassWord(word).has_value(); }))
            text += " vs " + context.target;
        appendListed(cell, "; ", text);
    }
    return cell;
}

std::string phasesOfWords(const CellWords& words) {
    std::string cell;
    for (const std::string& word : words) {
        const std::string_view plain = orbatsWord(Field::Phases, word);
        if (plain == "any")
            return "repair draw armament battle combat";
        if (!isFiller(Field::Phases, plain) && plain != "+")
            appendListed(cell, " ", plain);
    }
    return cell;
}

} // namespace

CellWords wordsOfCell(std::string_view cell) {
    std::string lines(cell);
    std::ranges::replace(lines, '\n', ';');
    std::string text = fold(lines);
    for (std::size_t at = 0; (at = text.find("×", at)) != std::string::npos;)
        text.replace(at, std::string_view("×").size(), " x ");

    CellWords words;
    for (std::size_t at = 0; at < text.size();) {
        const auto goesOn = [&](std::size_t next) {
            const bool more = next + 1 < text.size();
            if (isDigit(text[at]))
                return isDigit(text[next]) || (text[next] == '.' && more && isDigit(text[next + 1]));
            return isCellLetter(text[at]) &&
                   (isCellLetter(text[next]) || (text[next] == '-' && more && isCellLetter(text[next + 1])));
        };
        std::size_t end = at + 1;
        const bool times = text[at] == 'x' && at > 0 && isDigit(text[at - 1]); // "2xDMG"
        while (!times && end < text.size() && goesOn(end))
            ++end;
        if (text[at] != ' ' && text[at] != '.')
            words.push_back(text.substr(at, end - at));
        else if (text[at] == '.' && at > 0 && isDigit(text[at - 1]) && end < text.size()) // A sentence ends.
            words.emplace_back(";");
        at = end;
    }
    return words;
}

bool meansNothing(std::string_view cell) {
    constexpr std::size_t longest = 12;
    cell = trimmed(cell);
    if (cell.starts_with("n/a ") || cell.starts_with("N/A "))
        return true;
    if (cell.size() > longest || (!cell.empty() && isDigit(cell.front())))
        return false;
    const std::string folded = fold(cell);
    return folded.find_first_not_of("- ") == std::string::npos || isListed(folded, " n/a n.a. none nil (none) ∅ ");
}

std::string_view orbatsWord(Field field, std::string_view word) {
    const unsigned topics = topicsOf(field);
    for (const Synonyms& synonyms : designerSynonyms) {
        if ((synonyms.topics & topics) != 0 && (word == synonyms.word || isListed(word, synonyms.others)))
            return synonyms.word;
    }
    return word;
}

std::vector<std::string_view> vocabularyOf(Field field) {
    const unsigned topics = topicsOf(field);
    std::vector<std::string_view> words;
    const auto add = [&](bool wanted, std::span<const std::string_view> more) {
        if (wanted)
            words.insert(words.end(), more.begin(), more.end());
    };
    add((topics & Kinds) != 0, std::span(Spellings<Kind>::words).first(static_cast<std::size_t>(Kind::Draft)));
    add((topics & Types) != 0, Spellings<UnitType>::words);
    add((topics & Tokens) != 0, Spellings<Token>::words);
    add((topics & Tokens) != 0, Spellings<Range>::words);
    add((topics & Tokens) != 0, spellings("inverse"));
    add((topics & Classes) != 0, Spellings<UnitClass>::words);
    add((topics & Phases) != 0, Spellings<Phase>::words);
    add(rowOf(field).holds<Resources>(), Spellings<Resource>::words);
    add(field == Field::Persistent, spellings("persistent", "active"));
    add(field == Field::Deck, Spellings<DeckLimit>::words);
    return words;
}

std::string strayWordIn(Field field, const CellWords& words) {
    const std::vector<std::string_view> known = vocabularyOf(field);
    for (const std::string& word : known.empty() ? CellWords() : words) {
        const std::string_view plain = orbatsWord(field, word);
        if (isCellLetter(plain.front()) && std::ranges::count(known, plain) == 0 && !isFiller(field, plain))
            return word;
    }
    return {};
}

bool isSignedAmounts(std::string_view cell) {
    const CellWords words = wordsOfCell(excerpt(cell));
    return words.size() >= 3 && isListed(words.front(), " + - ") && isCellLetter(words.back().front()) &&
           strayWordIn(Field::Provides, words).empty();
}

std::optional<int> victoryPointsIn(std::string_view cell) {
    CellWords words = wordsOfCell(excerpt(cell));
    std::erase_if(words, [](const std::string& word) { return isListed(word, " + vp vps victory point points "); });
    return words.size() == 1 && isDigit(words.front().front()) ? parseWholeNumber(words.front()) : std::nullopt;
}

bool namesToken(const CellWords& words) {
    return std::ranges::any_of(
        words, [](const std::string& word) { return parseWord<Token>(orbatsWord(Field::Attacks, word)).has_value(); });
}

CellWords initialsSpeltOut(Field field, CellWords words) {
    if (rowOf(field).holds<Slots>())
        return slotsOfInitials(words);
    if (field != Field::Attacks || std::ranges::count(words, "p") != 1 || namesToken(words))
        return {};
    *std::ranges::find(words, "p") = spell(Token::Pin);
    return words;
}

bool hasBareNumber(const CellWords& attacks) {
    return std::ranges::any_of(attacksAmong(attacks),
                               [](const CellWords& attack) { return bareNumberIn(attack) != attack.end(); });
}

std::string cellOfWords(Field field, const CellWords& words, const AttackContext& context) {
    const FieldRow& row = rowOf(field);
    if (field == Field::Attacks)
        return attacksOfWords(words, context);
    if (row.isNumber())
        return numberOfWords(field, words);
    if (row.holds<Resources>())
        return amountsOfWords(field, words);
    if (row.holds<Slots>())
        return slotsOfWords(field, words);
    if (field == Field::Phases)
        return phasesOfWords(words);
    if (const CardSort sort = sortNamedBy(words); field == Field::Persistent && sort.persistent && sort.strayWords == 0)
        return *sort.persistent ? "true" : "false";
    std::string cell;
    for (const std::string& word : words)
        appendListed(cell, " ", word);
    return cell;
}

CardSort sortNamedBy(const CellWords& words) {
    CardSort sort;
    const auto add = [](auto& list, auto item) {
        if (std::ranges::count(list, item) == 0)
            list.push_back(item);
    };
    for (const std::string& whole : words) {
        const std::string_view known = orbatsWord(Field::Types, whole);
        for (const std::string_view part :
             known != whole ? std::vector{known} : splitAny(whole, "-")) { // "Fighter-Bomber"
            const std::string_view word = orbatsWord(Field::Types, part);
            if (const auto kind = parseWord<Kind>(word))
                add(sort.kinds, *kind);
            else if (const auto type = parseWord<UnitType>(word))
                add(sort.types, *type);
            else if (word == "persistent" || word == "active")
                sort.persistent = word == "persistent";
            else if (isCellLetter(word.front()) && !isFiller(Field::Types, word))
                ++sort.strayWords;
        }
    }
    return sort;
}

std::optional<Trait> traitMeantBy(std::string_view name) {
    static constexpr auto nicknames = std::to_array<std::pair<Trait, std::string_view>>({
        {Trait::AntiAir, " aa antiaircraft flak "},
        {Trait::Artillery, " arty "},
        {Trait::RapidReserves, " rapidreserve "},
        {Trait::FreeSupply, " freesupplies freeresupply "},
        {Trait::VictoryOrValhalla, " vov valhalla "},
    });
    const std::string letters = withoutPunctuation(fold(name));
    for (const Trait trait : allOf<Trait>()) {
        if (letters == withoutPunctuation(spell(trait)))
            return trait;
    }
    for (const auto& [trait, others] : nicknames) {
        if (isListed(letters, others))
            return trait;
    }
    return std::nullopt;
}

Resource usualResource(Kind kind) {
    return kind == Kind::Unit ? Resource::Factory : kind == Kind::Economy ? Resource::Infrastructure : Resource::Supply;
}

} // namespace orbat
