#include "core/cards/abilities/meaning/interpreter.h"
#include "core/cards/traits.h"
#include "core/text/folding.h"

namespace orbat::grammar {
namespace {

void addOnce(std::vector<std::string>& ids, std::string id) {
    if (std::ranges::find(ids, id) == ids.end())
        ids.push_back(std::move(id));
}

} // namespace

Whose opposed(Whose whose) {
    return whose == Whose::Both ? whose : whose == Whose::Own ? Whose::Enemy : Whose::Own;
}

std::optional<Whose> Interpreter::sideThatIs(Stance stance) const {
    const Trigger trigger = m_ability.trigger;
    const bool defending = trigger == Trigger::Defend || trigger == Trigger::Defends || trigger == Trigger::HasDefended;
    const bool attacking = trigger == Trigger::Breakthrough || rowOf(trigger).inBattle == InBattle::OwnUnits;
    if ((attacking || defending) && m_ability.about.whose != Whose::Both)
        return defending == (stance == Stance::Defending) ? m_ability.about.whose : opposed(m_ability.about.whose);
    if (card().kind == Kind::Doctrine)
        return card().isDefenceDoctrine() == (stance == Stance::Defending) ? Whose::Own : Whose::Enemy;
    return std::nullopt;
}

Whose Interpreter::whose(const Node& party) {
    switch (party.as<Party>()) {
    case Party::You:
        return Whose::Own;
    case Party::Opponent:
        return *(m_lastPlayer = Whose::Enemy);
    case Party::Both:
        return Whose::Both;
    case Party::They:
        if (m_actor != Whose::Own || m_eachInTurn)
            return m_actor;
        if (m_lastPlayer || m_source.words[party.begin - std::min<std::size_t>(party.begin, 1)].text == "than")
            return m_lastPlayer.value_or(Whose::Enemy);
        break;
    case Party::Owner:
        if (m_group)
            return *(m_lastPlayer = m_chosenSide);
        if (m_namesOther && m_ability.about.pointer == Pointer::This)
            return *(m_lastPlayer = Whose::Enemy);
        if (m_triggered && m_ability.about.whose != Whose::Both)
            return *(m_lastPlayer = m_ability.about.whose);
        break;
    case Party::Attacker:
    case Party::Defender:
        if (const auto side = sideThatIs(party.as<Party>() == Party::Attacker ? Stance::Attacking : Stance::Defending))
            return *(m_lastPlayer = side);
    }
    refuse(party, msg("Abilities", "Say which player this is about."), true);
    return Whose::Own;
}

Bounds Interpreter::bounds(const Node& limit) {
    const std::vector<const Node*> numbers = limit.all(Tag::Amount);
    const int number = numbers.front()->value;
    if (numbers.size() > 1)
        return {number, numbers.back()->value};
    switch (limit.valueOf<Relation>(Tag::Relation).value_or(Relation::Equal)) {
    case Relation::AtLeast:
        return {.least = number};
    case Relation::AtMost:
        return {.most = number};
    case Relation::More:
        return {.least = number + 1};
    case Relation::Less:
        return {.most = number - 1};
    case Relation::Unequal:
        refusePart(limit);
        break;
    case Relation::Equal:
        break;
    }
    return {number, number};
}

std::string Interpreter::traitIn(const Node& part) const {
    return std::string(m_source.names.trait(m_source.words.subspan(part.begin, part.end - part.begin))->id);
}

std::string Interpreter::nameIn(const Node& part, const Node& node) const {
    if (part.value != 0)
        return card().name;
    const Word& first = m_source.words[part.begin];
    if (first.sort == Word::Sort::Quoted)
        return std::string(trimmed(std::string_view(first.text).substr(1)));
    std::string name(m_source.text.substr(first.begin, m_source.words[part.end - 1].end - first.begin));
    const Node* head = node.find(Tag::Head);
    if (head != nullptr && head->begin == part.end && name.size() > 3 && name.ends_with('s'))
        name.resize(name.size() - (name.ends_with("ies") ? 3 : 1));
    return name;
}

void Interpreter::describeBy(const Node& part, const Node& node, Noun& noun) {
    CardFilter& filter = noun.cards.filter;
    switch (part.tag) {
    case Tag::Side:
        noun.cards.whose = whose(part);
        noun.sided = true;
        break;
    case Tag::Where:
        noun.cards.where = part.as<Where>();
        noun.placed = true;
        break;
    case Tag::Line:
        filter.line = part.as<Line>();
        noun.placed = true;
        break;
    case Tag::Kind:
        filter.kind = part.as<Kind>();
        break;
    case Tag::Type:
        filter.types |= maskOf(part.as<UnitClass>());
        break;
    case Tag::Trait:
        addOnce(filter.traits, traitIn(part));
        if (const Node* head = node.find(Tag::Head); head != nullptr && !node.has(Tag::CardWord) && !filter.kind &&
                                                     !node.has(Tag::Type) && part.begin < head->begin) {
            if (const auto trait = parseWord<Trait>(filter.traits.back()))
                filter.kind = rowOf(*trait).kind;
        }
        break;
    case Tag::Not:
        if (const auto type = part.valueOf<UnitClass>(Tag::Type))
            filter.notTypes |= maskOf(*type);
        else if (const Node* trait = part.find(Tag::Trait))
            addOnce(filter.notTraits, traitIn(*trait));
        break;
    case Tag::Faction:
        filter.faction = m_source.names.faction(m_source.words.subspan(part.begin, part.end - part.begin))->id;
        break;
    case Tag::Name:
        filter.name = nameIn(part, node);
        std::erase(filter.name, '"');
        if (slug(filter.name).empty())
            refusePart(part);
        break;
    case Tag::State:
        filter.conditions |= static_cast<std::uint8_t>(part.value);
        break;
    case Tag::Face:
        filter.faceDown = part.as<Face>() != Face::Up;
        noun.saysHidden = part.as<Face>() == Face::Hidden;
        break;
    case Tag::Stance:
        filter.stance = part.as<Stance>();
        break;
    case Tag::Others:
        filter.others = true;
        break;
    case Tag::Bound: {
        Node limit = *part.find(Tag::Limit);
        if (const Node* openEnd = part.find(Tag::Relation))
            limit.children.push_back(*openEnd);
        const auto stat = *part.valueOf<Stat>(Tag::Stat);
        (stat == Stat::Cost ? filter.cost : stat == Stat::Tech ? filter.tech : filter.armor) = bounds(limit);
        break;
    }
    case Tag::Picking:
        noun.saysAll = noun.saysAll || part.as<Picking>() == Picking::All;
        noun.cards.picking = part.as<Picking>();
        break;
    case Tag::Picker:
        noun.picker = part.as<Party>() == Party::They ? Whose::Enemy : whose(part);
        break;
    case Tag::WithThis:
        m_withThis = true;
        break;
    default:
        break;
    }
}

void Interpreter::describe(const Node& node, Noun& noun) {
    for (const Node& part : node.children) {
        const bool onlyOnce = part.tag == Tag::Name || part.tag == Tag::Faction;
        const bool oneValue = part.tag == Tag::Where || part.tag == Tag::Line || part.tag == Tag::Stance ||
                              part.tag == Tag::Kind || part.tag == Tag::Face;
        const Whose before = noun.cards.whose;
        const bool wasSided = noun.sided && &part != node.find(Tag::Side);
        describeBy(part, node, noun);
        if ((onlyOnce && &part != node.find(part.tag)) || (oneValue && part.value != node.find(part.tag)->value) ||
            (part.tag == Tag::Side && wasSided && before != noun.cards.whose))
            refuse(part, msg("Abilities", "No card can be all of that."));
    }
    // In play, every HQ is a persistent one.
    if (const Node* permanent = node.find(Tag::Permanent); permanent != nullptr && noun.cards.where != Where::Play)
        refusePart(*permanent);
    noun.cards.filter = normalised(noun.cards.filter);
    noun.limit = node.find(Tag::Limit);
    noun.saysCard = node.has(Tag::CardWord);
    noun.thatMany = node.has(Tag::ThatMany);
    if (const Node* head = node.find(Tag::Head)) {
        const std::string& word = m_source.words[head->begin - 1].text;
        noun.single = !word.ends_with('s') && !isListed(word, "infantry artillery aircraft support air");
    }
}

std::optional<Selection> Interpreter::cardOfTrigger(const Node& node, bool mayBeThis, Use use) {
    const Trigger trigger = m_ability.trigger;
    const Selection& about = m_ability.about;
    const bool ofThis = about.pointer == Pointer::This || trigger == Trigger::Play;
    if (!m_triggered || (rowOf(trigger).about != About::Card && !ofThis))
        return std::nullopt;
    const Selection subject{.pointer = ofThis ? Pointer::This : Pointer::Subject};
    const Selection other{.pointer = Pointer::Other};
    if (ofThis && !mayBeThis)
        return rowOf(trigger).hasSecondUnit ? std::optional(other) : std::nullopt;
    if (!m_namesOther)
        return subject;

    Noun described;
    describe(node, described);
    if (described.sided && about.whose != Whose::Both)
        return described.cards.whose == about.whose ? subject : other;
    if (const TypeMask types = described.cards.filter.types; types != 0)
        return types == about.filter.types ? subject : other;
    if (use == Use::Test)
        return other;
    if (trigger == Trigger::IsDestroyed)
        return use == Use::Fetch ? subject : other;
    if (trigger == Trigger::Destroys || trigger == Trigger::Swaps)
        return subject;
    return (use == Use::Harm) == (about.whose == Whose::Enemy) ? subject : other;
}

Selection Interpreter::referent(const Node& node, Referent referent, Use use) {
    std::optional<Selection> found;
    switch (referent) {
    case Referent::This:
        if (!m_group || use != Use::Test)
            m_it = {.pointer = Pointer::This};
        return {.pointer = Pointer::This};
    case Referent::Subject:
        if (m_triggered)
            return {.pointer = Pointer::Subject};
        break;
    case Referent::Other:
        if (m_triggered)
            return {.pointer = Pointer::Other};
        break;
    case Referent::Chosen:
        if (m_pending)
            found = m_group;
        else if (m_last)
            return {.pointer = Pointer::Chosen};
        break;
    case Referent::Rest:
        if (m_last)
            return {.where = Where::LookedAt};
        break;
    case Referent::It:
        found = m_it;
        [[fallthrough]];
    case Referent::They:
    case Referent::That:
        if (!found)
            found = m_group;
        if (!found && !m_outOfReach)
            found = cardOfTrigger(node, referent != Referent::That, use);
        if (!found && !m_outOfReach && !m_afterPick && m_itMayBeThis &&
            (referent == Referent::It || (referent == Referent::They && card().kind == Kind::Unit))) {
            found = m_it = {.pointer = Pointer::This};
            m_tookItForThis = true;
        }
    }
    if (!found)
        refuse(node, msg("Abilities", "There is no card here that this could point at."), true);
    return found.value_or(Selection{.pointer = Pointer::This});
}

Noun Interpreter::noun(const Node& node, Use use) {
    Noun noun;
    std::optional<Referent> pointed = node.valueOf<Referent>(Tag::Referent);
    if (!pointed) {
        describe(node, noun);
        // "The damaged unit" is one that was spoken of before.
        if (node.has(Tag::The) && noun.single && noun.limit == nullptr && !noun.saysAll)
            pointed = Referent::That;
    }
    if (pointed)
        return {.cards = referent(node, *pointed, use), .sided = true, .placed = true, .saysAll = true};

    if (const Node* among = node.find(Tag::Among)) {
        // "Draw 2 cards, then discard 1" has no pronoun, and means any card in the hand.
        const bool fromHand = among->begin == among->end && m_last && m_last->operation == Operation::Draw;
        const Selection all = fromHand ? Selection{.whose = m_last->player, .where = Where::Hand}
                              : (among->begin == among->end || m_choosing) && m_last &&
                                      m_last->cards.picking != Picking::All && m_last->operation != Operation::Look
                                  ? m_last->cards
                                  : this->noun(among->children.front(), use).cards;
        if (noun.cards.filter == CardFilter{})
            noun.cards.filter = all.filter;
        noun.cards.pointer = all.pointer;
        noun.cards.whose = all.whose;
        noun.cards.where = all.where;
        noun.sided = noun.placed = true;
    }
    return noun;
}

CardFilter Interpreter::unitFilter(const Node& node) {
    Noun units = noun(node, Use::Test);
    const bool counted = units.limit != nullptr && units.limit->find(Tag::Amount)->value != 1;
    if (units.cards.pointer != Pointer::Matching || units.cards.where != Where::Play || counted ||
        units.cards.picking != Picking::All)
        refusePart(node);
    CardFilter& filter = units.cards.filter;
    filter.kind = filter.kind.value_or(Kind::Unit);
    filter.others = false;
    return filter;
}

void Interpreter::takeHiddenAsTrait(Noun& noun) {
    if (!noun.saysHidden)
        return;
    noun.cards.filter.faceDown.reset();
    addOnce(noun.cards.filter.traits, std::string(spell(Trait::Hidden)));
}

} // namespace orbat::grammar
