#include "core/search/search_fields.h"

#include "core/cards/catalogue.h"
#include "core/cards/traits.h"
#include "core/search/query_tokens.h"
#include "core/text/folding.h"

#include "core/cards/fields/cells.h"
#include <algorithm>
#include <set>
#include <unordered_set>

namespace orbat {

std::vector<std::string_view> knownValues(SearchField field, const Catalogue& catalogue) {
    std::span<const std::string_view> builtIn = fixedValues(field);
    if (field == SearchField::Faction)
        builtIn = builtInFactions;
    else if (field == SearchField::Trait)
        builtIn = Spellings<Trait>::words;

    std::vector<std::string_view> declared;
    for (const CardSet& set : catalogue.sets()) {
        if (field == SearchField::Set)
            declared.emplace_back(set.id);
        if (field == SearchField::Faction || field == SearchField::Trait) {
            for (const Label& label : field == SearchField::Faction ? set.factions : set.traits) {
                if (std::ranges::find(builtIn, label.id) == builtIn.end())
                    declared.emplace_back(label.id);
            }
        }
    }
    std::ranges::sort(declared);
    declared.erase(std::unique(declared.begin(), declared.end()), declared.end());
    declared.insert(declared.begin(), builtIn.begin(), builtIn.end());
    return declared;
}

std::vector<std::string> customKeys(const Catalogue& catalogue) {
    std::unordered_set<std::string_view> names;
    std::set<std::string> keys;
    for (const CatalogueCardPtr& entry : catalogue.cards()) {
        for (const CustomField& field : entry->card.custom) {
            if (names.insert(field.name).second)
                keys.insert(customKey(field.name));
        }
    }
    return {keys.begin(), keys.end()};
}

bool sameValue(SearchField field, std::string_view left, std::string_view right) {
    // Sets may differ by nothing but a hyphen or an underscore.
    const auto plain = [field](char character) {
        return character == ' ' || (character == '_' && field != SearchField::Set) ? '-' : character;
    };
    return std::ranges::equal(fold(left), fold(right), {}, plain, plain);
}

bool valueNames(SearchField field, std::string_view value, std::string_view id, const Catalogue& catalogue) {
    if (sameValue(field, value, id))
        return true;
    const Label* label = field == SearchField::Faction ? catalogue.findFaction(id)
                         : field == SearchField::Trait ? catalogue.findTrait(id)
                                                       : nullptr;
    return label != nullptr && sameValue(field, value, label->name);
}

std::string spellTerm(SearchField field, std::string_view value) {
    return std::string(spell(field)) + (takesNumber(field) ? '=' : ':') + quotedIfNeeded(value);
}

} // namespace orbat
