#include "database/formats/sets/sheets/headings.h"

#include "core/cards/fields/designer_words.h"
#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include "core/cards/fields/field_table.h"
#include <algorithm>

namespace orbat {
namespace {

/// A heading fits if it has a word of each of `needs`, and no word that is neither there nor in `may`. So "Old armor"
/// and "Cost notes" mean nothing. All words stand between spaces.
struct HeadingRule {
    ColumnTarget target;
    std::array<std::string_view, 2> needs;
    std::string_view may{};
};

constexpr std::string_view factoryWords = " factory factories fac fact f ic ";
constexpr std::string_view infrastructureWords = " infrastructure infra inf i ";
constexpr std::string_view supplyWords = " supply supplies sup s ";
constexpr std::string_view techWords = " tech technology tl tier ";
constexpr std::string_view costWords = " cost costs price ";
constexpr std::string_view playWords = " cost costs price deploy deployment play build to base ";
constexpr std::string_view givingWords =
    " provides provided provide produces produced production gives gain gains output income adds bonus yields ";
constexpr std::string_view artilleryWords = " artillery arty art long ";
constexpr std::string_view battleWords = " battle btl medium mid ";
constexpr std::string_view closeWords = " close cls short melee ";
constexpr std::string_view firingWords = " range rng attack attacks atk fire token tokens combat at r result ";
constexpr std::string_view attackerWords = " attacker attackers attack attacking atk att off offense offence ";
constexpr std::string_view defenderWords = " defender defenders defense defence defend defending def ";
constexpr std::string_view extraWords = " extra extras reserve reserves optional additional add ";
constexpr std::string_view slotWords =
    " slots slot force forces front line units unit required requires requirement requirements side needs with may ";

constexpr auto headingRules = std::to_array<HeadingRule>({
    {{Field::Name},
     {" name title designation cardname nom nombre nazwa название titel kartenname karte carte carta karta "},
     " unit doctrine hq economy english en full "},
    {{Field::Name}, {" card cards unit doctrine hq "}},
    {{Field::Kind}, {" kind category cat class supertype cardtype type typeline line sort typ "}, " main "},
    {{Field::Types},
     {" type types subtype subtypes class branch role arm "},
     " unit sub primary secondary second 1 2 3 "},
    {{Field::Faction}, {" faction nation side country alliance bloc army power allegiance fraktion "}},
    {{Field::UseCost},
     {" use usage using activation activate upkeep op operation operating "},
     " cost costs price to per supply supplies "},
    {{Field::UseCost}, {" attack ", costWords}},
    {{Field::Provides, Facet::Factory}, {factoryWords, givingWords}},
    {{Field::Provides, Facet::Infrastructure}, {infrastructureWords, givingWords}},
    {{Field::Provides, Facet::Supply}, {supplyWords, givingWords}},
    {{Field::Provides, Facet::Tech}, {techWords, givingWords}},
    {{Field::Provides}, {givingWords}, " resources resource "},
    {{Field::Factory}, {factoryWords}, playWords},
    {{Field::Infrastructure}, {infrastructureWords}, playWords},
    {{Field::Supply}, {supplyWords}, playWords},
    {{Field::Factory, Facet::Cost}, {" cost costs price deploy build kosten cout coste koszt "}, playWords},
    {{Field::Tech},
     {" tech techno techlevel technology tl tier level lvl research "},
     " req required requirement needed min "},
    {{Field::Armor}, {" armor armour arm av defense defence def toughness panzerung "}, " rating "},
    {{Field::Attacks, Facet::Piercing},
     {" piercing pierce pen penetration ap p "},
     " armor armour artillery arty art long battle medium mid close short melee range attack atk 1 2 3 "},
    {{Field::Attacks, Facet::Count},
     {" count no number qty amount shots x # ", " artillery battle close attack attacks atk token tokens "},
     " range 1 2 3 "},
    {{Field::Attacks, Facet::Artillery}, {artilleryWords}, firingWords},
    {{Field::Attacks, Facet::Battle}, {battleWords}, firingWords},
    {{Field::Attacks, Facet::Close}, {closeWords}, firingWords},
    {{Field::Attacks, Facet::Range}, {" range rng "}, " attack atk 1 2 3 "},
    {{Field::Attacks, Facet::Target},
     {" target targets vs against "},
     " attack atk only type artillery battle close range 1 2 3 "},
    {{Field::Attacks},
     {" attack attacks atk token tokens weapon weapons fire firepower combat "},
     " type first second third 1 2 3 4 "},
    {{Field::Attacker, Facet::Extra}, {attackerWords, extraWords}, slotWords},
    {{Field::Defender, Facet::Extra}, {defenderWords, extraWords}, slotWords},
    {{Field::Attacker}, {attackerWords}, slotWords},
    {{Field::Defender}, {defenderWords}, slotWords},
    {{Field::Breakthrough, Facet::Vp}, {" vp vps victory points reward "}, " breakthrough on gain gained "},
    {{Field::Breakthrough}, {" breakthrough reward "}, " on effect effects bonus result "},
    {{Field::Phases}, {" phase phases timing when "}, " play played playable in "},
    {{Field::Persistent}, {" passive persistent permanent ongoing stays duration persist "}, " active or is in play "},
    {{Field::Traits}, {" trait traits keyword keywords tags properties attributes "}, " special 1 2 3 4 "},
    {{Field::Ability},
     {" rules rule ability abilities effect effects special power powers gametext cardtext "},
     " text game 1 2 3 "},
    {{Field::Ability}, {" text ", " box "}},
    {{Field::Ability}, {" card ", " text "}},
    {{Field::Ability}, {" description desc "}},
    {{Field::Flavor}, {" flavor flavour quote lore fluff "}, " text "},
    {{Field::Art}, {" image img picture pic art artwork illustration photo bild "}, " file filename path name "},
    {{Field::Custom, Facet::Copies},
     {" copies copy count qty quantity amount deck anzahl x n many print pcs pieces ex "},
     " in per number no starter # how to run "},
});

constexpr std::size_t longestHeading = 60;

/// "cls" for "close": its first letter, and a few more in their order.
bool abbreviates(std::string_view letters, std::string_view word) {
    std::size_t matched = 0;
    for (const char letter : word)
        matched += matched < letters.size() && letters[matched] == letter ? 1 : 0;
    return letters.size() <= 4 && letters.front() == word.front() && matched == letters.size();
}

/// "FactoryCost" has two words, and "#" is one.
std::vector<std::string> wordsOfHeading(std::string_view heading) {
    std::string spaced;
    for (const char byte : heading) {
        if (byte >= 'A' && byte <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z')
            spaced += ' ';
        spaced += byte == '-' ? ' ' : byte;
    }
    std::vector<std::string> words = wordsOfCell(spaced);
    std::erase_if(words, [](const std::string& word) { return word != "#" && slug(word).empty(); });
    return words;
}

bool fitsRule(const std::vector<std::string>& words, const HeadingRule& rule) {
    const auto isKnown = [&](const std::string& word) {
        const bool plural = word == "s" && words.size() > 1; // "Trait(s)"
        return isListed(word, rule.needs[0]) || isListed(word, rule.needs[1]) || isListed(word, rule.may) ||
               isListed(word, " card of the value ") || plural;
    };
    return std::ranges::all_of(words, isKnown) && std::ranges::all_of(rule.needs, [&](std::string_view needed) {
               return needed.empty() ||
                      std::ranges::any_of(words, [&](const std::string& word) { return isListed(word, needed); });
           });
}

} // namespace

std::vector<ColumnTarget> meaningsOfHeading(std::string_view heading) {
    std::vector<ColumnTarget> meanings;
    if (heading.size() > longestHeading)
        return meanings;
    // What stands in brackets may be part of it, as in "Cost (factories)", or a remark, as in "Armor (0-9)".
    for (const std::string_view part : {heading, heading.substr(0, heading.find_first_of("([\n"))}) {
        const std::vector<std::string> words = wordsOfHeading(part);
        for (const HeadingRule& rule : headingRules) {
            if (fitsRule(words, rule) && std::ranges::count(meanings, rule.target) == 0)
                meanings.push_back(rule.target);
        }
    }
    if (traitMeantBy(heading))
        meanings.push_back({Field::Traits, Facet::Tick});
    if (const CardSort sort = sortNamedBy(wordsOfHeading(heading));
        std::ranges::count(meanings, ColumnTarget{Field::Armor}) == 0 && sort.types.size() == 1 && sort.kinds.empty() &&
        sort.strayWords == 0)
        meanings.push_back({Field::Types, Facet::Tick});
    if (fold(trimmed(heading)).starts_with("inverse"))
        meanings.push_back({Field::Attacks, Facet::Tick});
    if (parseWord<Phase>(cellOfWords(Field::Phases, wordsOfHeading(heading))))
        meanings.push_back({Field::Phases, Facet::Tick});
    return meanings;
}

std::vector<ColumnTarget> looseMeaningsOfHeading(std::string_view heading) {
    const std::vector<std::string> words = wordsOfHeading(heading.substr(0, longestHeading));
    const auto hasOneOf = [&](std::string_view needed) {
        return needed.empty() || std::ranges::any_of(words, [&](const std::string& word) {
                   return isListed(word, needed) && (word.size() > 1 || words.size() == 1);
               });
    };
    std::vector<ColumnTarget> meanings;
    for (const bool abbreviated : {false, true}) {
        for (const HeadingRule& rule : headingRules) {
            const bool fits = abbreviated ? words.size() == 1 && rule.needs[1].empty() &&
                                                abbreviates(words.front(), splitAny(rule.needs[0], " ").front())
                                          : std::ranges::all_of(rule.needs, hasOneOf);
            if (fits && !rule.target.identifiesCards())
                meanings.push_back(rule.target);
        }
    }
    return meanings;
}

bool headingHas(std::string_view heading, std::string_view words) {
    return std::ranges::any_of(wordsOfHeading(heading), [&](const std::string& word) { return isListed(word, words); });
}

std::optional<Facet> rangeInHeading(std::string_view heading) {
    for (const auto& [words, facet] : {std::pair(artilleryWords, Facet::Artillery),
                                       std::pair(battleWords, Facet::Battle), std::pair(closeWords, Facet::Close)}) {
        if (headingHas(heading, words))
            return facet;
    }
    return std::nullopt;
}

Message suggestField(const std::string& heading, const FieldFlags& given) {
    const auto lacks = [&](Field field) { return !given[static_cast<std::size_t>(field)]; };
    if (headingHas(heading, costWords) && lacks(Field::Factory) && lacks(Field::Infrastructure) && lacks(Field::Supply))
        return msg("Problem", "Use one of: %1.").arg("factory, infrastructure, supply");
    if (headingHas(heading, " attack piercing pierce range token target damage ") && lacks(Field::Attacks))
        return msg("Files", "Attacks go in one column, “attacks”, written as “%1”.").arg("close damage p1");

    for (const ColumnTarget meant : meaningsOfHeading(heading)) {
        if (rowOf(*meant.field).role == FieldRole::Play && lacks(*meant.field))
            return msg("Files", "Its cells do not read as “%1”. To see why, map the column to that.")
                .arg(nameOf(meant));
    }

    const std::string words = slug(heading);
    const auto nearest = nearestWord(words, Spellings<Field>::words);
    const int slips = std::clamp(static_cast<int>(words.size()) / 3, 1, 3); // "Rarity" is not a slip for "traits".
    if (nearest && editDistance(words, *nearest, slips) <= slips && lacks(findField(*nearest).value_or(Field::Custom)))
        return msg("Problem", "Did you mean “%1”?").arg(*nearest);
    return {};
}

} // namespace orbat
