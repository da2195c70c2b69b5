#include "core/games/hoi/text/names.h"

#include "core/cards/wording/ability_text.h"
#include "core/cards/wording/rules_text.h"

namespace orbat::hoi {

Message nameOf(Condition condition) {
    switch (condition) {
    case Condition::Ready:
        return msg("Condition", "ready");
    case Condition::Pinned:
        return msg("Condition", "pinned");
    case Condition::Suppressed:
        return msg("Condition", "suppressed");
    case Condition::Damaged:
        return msg("Condition", "damaged");
    case Condition::Killed:
        break;
    }
    return msg("Condition", "killed");
}

Message landingName(Condition landsAs) {
    switch (landsAs) {
    case Condition::Ready:
        return msg("Landing", "nothing");
    case Condition::Pinned:
        return msg("Landing", "a pin");
    case Condition::Suppressed:
        return msg("Landing", "suppression");
    case Condition::Damaged:
        return msg("Landing", "damage");
    case Condition::Killed:
        break;
    }
    return msg("Landing", "a kill");
}

Message wordPrice(Stock price) {
    return price == Stock() ? msg("Price", "nothing") : costText({price.factory, price.infrastructure, price.supply});
}

Message wordCost(const Game& game, CardId card, Stock price) {
    std::vector<Message> parts;
    for (const Resource resource : allOf<Resource>())
        if (const int lost = -game.facts(card).provides[resource]; lost > 0)
            parts.push_back(msg("Price", "%1 for good").arg(resourceText(resource, lost)));
    if (price != Stock() || parts.empty())
        parts.insert(parts.begin(), wordPrice(price));
    return Message::joined(std::move(parts));
}

Message tokenText(const Shot& shot) {
    Message token = nameOf(shot.token);
    if (shot.count > 1)
        token = Message::joined({Message::verbatim(std::to_string(shot.count)), token}, " × ");
    std::vector<Message> parts{token, msg("Game", "piercing %1").arg(shot.piercing)};
    std::vector<Message> targets;
    TypeMask left = shot.targets == maskOf(UnitClass::Any) ? 0 : shot.targets;
    for (const UnitClass wanted : {UnitClass::Ground, UnitClass::Air, UnitClass::Infantry, UnitClass::Support,
                                   UnitClass::Tank, UnitClass::Bomber, UnitClass::Fighter}) {
        if ((left & maskOf(wanted)) == maskOf(wanted)) {
            targets.push_back(nameOf(wanted));
            left = static_cast<TypeMask>(left - maskOf(wanted));
        }
    }
    if (!targets.empty())
        parts.push_back(msg("Game", "against %1").arg(Message::joined(std::move(targets), "/")));
    if (shot.inverse)
        parts.push_back(msg("Game", "inverse"));
    return Message::joined(std::move(parts));
}

std::string_view ruleOfPlaying(Kind kind) {
    switch (kind) {
    case Kind::Unit:
        return "6.1";
    case Kind::Economy:
        return "6.3";
    case Kind::Doctrine:
        return "6.6";
    case Kind::Hq:
        return "6.7";
    case Kind::Draft:
        break;
    }
    return "3.1";
}

Message wordAbility(const Game& game, CardId card, const Ability& ability) {
    return abilityText(ability, game.card(card), game.setup().sets);
}

Message wordOption(const Game& game, const Branch& option) {
    return clausesText(option.written, game.setup().sets);
}

Message cardName(const Game& game, CardId card) {
    return card < game.cardCount() ? Message::verbatim(game.card(card).name) : msg("Game", "a hidden unit");
}

} // namespace orbat::hoi
