#include "core/games/hoi/text/shortage.h"

#include "core/games/hoi/text/names.h"

#include <map>
#include <numeric>

namespace orbat::hoi {
namespace {

/// Fills as many front slots as it can, with no thought for escorts. A slot that is filled stays so, though its unit
/// may change.
class SlotMatching {
public:
    explicit SlotMatching(const Muster& muster) : m_muster(muster) { m_slotOf.fill(capacity::slots); }

    bool fill(std::size_t slot) {
        m_tried = {};
        return moveOthersAside(slot);
    }

private:
    bool moveOthersAside(std::size_t slot) {
        for (const Place unit : m_muster.candidates(slot)) {
            if (m_tried.has(unit))
                continue;
            m_tried.add(unit);
            if (m_slotOf[unit] == capacity::slots || moveOthersAside(m_slotOf[unit])) {
                m_slotOf[unit] = slot;
                return true;
            }
        }
        return false;
    }

    const Muster& m_muster;
    std::array<std::size_t, capacity::places> m_slotOf{};
    Places m_tried;
};

std::vector<UnitClass> emptySlots(const Muster& muster, const SlotFacts& slots) {
    std::vector<std::size_t> order(slots.frontCount);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t slot) { return std::popcount(maskOf(slots.wanted[slot])); });
    SlotMatching matching(muster);
    std::vector<UnitClass> empty;
    for (const std::size_t slot : order)
        if (!matching.fill(slot))
            empty.push_back(slots.wanted[slot]);
    return empty;
}

Shortage lackOf(const Game& game, Army army, Places able, const SlotFacts& slots, Role role) {
    const auto muster = [&] { return Muster(army, able, Reach(army, army.front, game.classic()), slots, role); };
    Shortage shortage{.slots = emptySlots(muster(), slots)};
    while (shortage.slots.empty() && !muster().completable() && army.occupied != Places::all() &&
           shortage.escorts < slots.frontCount) {
        const Place place = (Places::all() - army.occupied).first();
        army.put(place, {.types = maskOf(UnitType::Infantry)}, true, noSerial);
        army.front.add(place);
        able.add(place);
        ++shortage.escorts;
    }
    return shortage;
}

Message whyIdle(const Game& game, const Army& army, Place unit, Role role) {
    const Message name = cardName(game, army[unit].card);
    if (fitToFight(army, role).has(unit))
        return msg("Refusal", "%1 is in the reserve line.").arg(name);
    if (army[unit].condition > (role == Role::Attacker ? Condition::Ready : Condition::Pinned))
        return msg("Refusal", "%1 is %2.").arg(name).arg(nameOf(army[unit].condition));
    if (role == Role::Attacker && army.attacked.has(unit))
        return msg("Refusal", "%1 has attacked this round.").arg(name);
    return (role == Role::Attacker ? msg("Refusal", "%1 cannot attack.") : msg("Refusal", "%1 cannot defend."))
        .arg(name);
}

} // namespace

Shortage shortageOf(const Game& game, const Army& army, const SlotFacts& slots, Role role) {
    const Places able = fitToFight(army, role);
    Shortage shortage = lackOf(game, army, able, slots, role);
    if (shortage.size() == 0)
        return shortage;
    for (const Place unit : army.units - (able & Reach(army, army.front, game.classic()).frontSlots)) {
        Army helped = army;
        helped.front.add(unit);
        shortage.idle.set(unit, lackOf(game, helped, able | Places::only(unit), slots, role).size() < shortage.size());
    }
    return shortage;
}

Message wordLack(const Shortage& shortage) {
    if (shortage.escorts > 0)
        return msgPlural("Refusal", "%n infantry as escort(s)").count(shortage.escorts);
    std::map<UnitClass, int> counts;
    for (const UnitClass wanted : shortage.slots)
        ++counts[wanted];
    std::vector<Message> parts;
    for (const auto& [wanted, count] : counts)
        parts.push_back(Message::joined({Message::verbatim(std::to_string(count)), nameOf(wanted)}, " × "));
    return Message::joined(std::move(parts));
}

Message wordShortage(const Game& game, const Army& army, const Shortage& shortage, Role role) {
    constexpr std::size_t mostSentences = 3;
    std::vector<Message> sentences{
        shortage.escorts > 0
            ? msgPlural("Refusal", "You need %n more infantry to escort your guns.").count(shortage.escorts)
            : msgPlural("Refusal", "You need %n more unit(s): %1.").count(shortage.size()).arg(wordLack(shortage))};
    for (const Place unit : shortage.idle)
        if (sentences.size() < mostSentences)
            sentences.push_back(whyIdle(game, army, unit, role));
    return Message::joined(std::move(sentences), " ");
}

} // namespace orbat::hoi
