#pragma once

#include "core/cards/abilities/meaning/meaning.h"
#include "core/cards/abilities/playable/deeds.h"
#include "core/cards/operations.h"
#include "core/cards/triggers.h"

namespace orbat::grammar {

/// A noun phrase, before its verb has settled what it leaves open.
struct Noun {
    Selection cards{};
    const Node* limit = nullptr;
    std::optional<Whose> picker{};
    bool sided = false;
    bool placed = false;
    bool saysAll = false;
    bool saysCard = false;
    bool saysHidden = false;
    bool single = false;
    bool thatMany = false;
};

/// What is to be done with a pronoun's card, which tells the two units of a trigger apart.
enum class Use : std::uint8_t { Help, Harm, Fetch, Test };

/// An event, as the first half of an ability.
struct Occasion {
    Ability ability{};
    std::vector<Comparing> conditions{}; // What its trigger cannot say: "when you attack with 2 tanks".
    const Node* limit = nullptr;
    bool namesOther = false;
    bool swapped = false; // The subject of its words is the second unit of its trigger.
};

/// Makes one ability of the trees of a passage. It goes on after a flaw, and keeps only the first.
class Interpreter {
public:
    Interpreter(const Source& source, bool afterPick) : m_source(source), m_afterPick(afterPick) {}

    // occasions.cpp
    /// One for each alternative: "when this attacks or defends" has two.
    std::vector<Occasion> occasions(const Node& when, const Node& sentence);

    // passages.cpp
    /// None if the passage only repeats a field of the card.
    std::optional<Ability> ability(std::span<const Node> sentences, const Occasion* occasion);

    // quantities.cpp
    [[nodiscard]] bool isPresentTense(const Node& event) const;

    std::optional<Flaw> flaw;
    std::optional<Ability> precondition; // What keeps a card from being played unless its extra cost can be paid.
    bool standing = false;
    [[nodiscard]] bool picks() const { return m_group.has_value() || m_outOfReach; }

private:
    [[nodiscard]] const Card& card() const { return m_source.card; }
    [[nodiscard]] std::string_view firstWord(const Node& node) const { return m_source.words[node.begin].text; }
    [[nodiscard]] bool says(const Node& node, std::string_view anyOf) const;
    void refuse(const Node& node, Message cause, bool leans = false);
    void refusePart(const Node& node);

    // selections.cpp
    Whose whose(const Node& party);
    /// The side that attacks or defends, where the trigger or the card tells.
    [[nodiscard]] std::optional<Whose> sideThatIs(Stance stance) const;
    Noun noun(const Node& node, Use use);
    void describe(const Node& node, Noun& noun);
    void describeBy(const Node& part, const Node& node, Noun& noun);
    [[nodiscard]] std::string nameIn(const Node& part, const Node& node) const;
    [[nodiscard]] std::string traitIn(const Node& part) const;
    Bounds bounds(const Node& limit);
    Selection referent(const Node& node, Referent referent, Use use);
    std::optional<Selection> cardOfTrigger(const Node& node, bool mayBeThis, Use use);
    /// "Against enemy tanks": units of which only the filter matters.
    CardFilter unitFilter(const Node& node);
    /// Off the field, "hidden" can only mean the trait.
    static void takeHiddenAsTrait(Noun& noun);

    // quantities.cpp
    Quantity quantity(const Node& node, std::optional<Whose> holder, const Node** limit = nullptr);
    Quantity happenings(const Node& event, const Occasion& occasion, const Node& holder);
    Multiplier multiplier(const Node& node);
    /// A test without a subject narrows `subject`, if that is all cards that match, and else asks it.
    Requirement requirement(const Node& condition, Selection* subject);
    Requirement test(const Node& node, Selection* subject, bool mayNarrow);
    std::vector<Comparing> having(const Node& node);
    std::vector<Comparing> being(const Node& node, Selection* subject, bool mayNarrow);
    Requirement happened(const Node& node);
    std::vector<Comparing> atLimit(const Quantity& left, const Node* limit, bool denied = false);
    std::vector<Comparing> company(const Node& node, Whose side);
    [[nodiscard]] Comparing thisInBattle() const;

    // occasions.cpp
    std::vector<Occasion> occasionsOf(const Node& event);
    void settlePlayerEvent(const Node& event, const Node& happening, Occasion& occasion);
    void settleCardEvent(const Node& event, Occasion& occasion);
    void settleSubject(const Node& cards, Whose unsided, Occasion& occasion);
    void settleAsTrigger(const Node& when, const Node& event, Occasion& occasion);
    void settleCircumstances(const Node& event, Occasion& occasion);

    // deeds.cpp
    Deed verbOf(const Node& item);
    void settleAmount(const Node& item, Deed& deed);
    void settleGoods(const Node& item, Deed& deed);
    void settleCards(const Node& act, const Node& item, const Node* cards, Deed& deed);
    void settlePlace(const Node& item, Noun& noun, Deed& deed);
    void settleSide(const Node& act, const Node& item, Noun& noun, Deed& deed);
    void settlePicking(const Node& item, const Node& cards, Noun& noun, Deed& deed);
    void settleAdjuncts(const Node& item, Deed& deed);

    // acts.cpp
    Clauses act(const Node& node);
    Whose actorOf(const Node& node);
    /// `again`: an earlier verb has already picked these cards.
    void appendDeeds(const Node& act, const Node& item, const Node* cards, bool again, Clauses& into);
    bool appendBanOnLine(const Node& act, const Node& item, Deed& deed, Clauses& into);
    void limitToFirst(const Node& act, const Deed& deed, Clauses& into);
    void appendSequel(const Node& item, Clauses& into);
    /// Also notes what a later pronoun would mean.
    void append(const Node& node, Deed deed, Clauses& into);

    // clauses.cpp
    void steps(const Node& node, Clauses& into);
    Clauses branch(const Node& node);
    void chain(const Node& node, Clauses& into);
    void conditional(const Node& condition, const Node& guarded, bool leads, bool instead, Clauses& into);
    void choice(const Node& node, Clauses& into);
    void choose(const Node& node, Clauses& into);
    void may(const Node& node, Clauses& into);
    void lead(const Node& node, Clauses& into);
    void riding(const Node& node, Clauses& into);
    void ridingOnDeed(const Node& node, Clauses& into);
    /// Puts `fork` in the place of the clause that it replaces, which becomes its branch `kept`.
    void replace(const Node& node, Clause fork, std::size_t kept, Clauses& into);
    bool replaceForSome(const Node& node, Clauses& into);
    void addFork(const Node& condition, Clause fork, Clauses& into);

    // passages.cpp
    void readOpeners(const Node& sentence);
    void readProviso(const Node& proviso, Clauses& clauses);
    void readPlayOnly(const Node& node);
    void readToll(const Node& node);
    void readKeywords(const Node& sentence);
    void readSteps(const Node& sentence, bool isFirst);
    void check(const Node& sentence);

    // timing.cpp
    void settleUse(const Node& sentence);
    void settlePhase(const Node& sentence);
    void settleRange(const Node& sentence);
    void settleTrigger(const Node& sentence);
    void settleOthers(Clauses& clauses) const;
    void settleDurations();
    void awaitDefenders();
    void awaitOutcome();
    [[nodiscard]] bool repeatsProvides(const Node& sentence) const;
    void settleLabel(const Node& sentence);

    const Source& m_source;
    bool m_afterPick;
    Ability m_ability;
    bool m_inTrigger = false; // It reads a trigger, and not an event of the past.
    bool m_triggered = false;
    bool m_namesOther = false;
    bool m_pointsBack = false; // The passage has an "it" that may mean the trigger's card.

    // What pronouns and short forms refer to.
    std::optional<Selection> m_it;
    std::optional<Selection> m_group; // The cards that were last picked or shown.
    std::optional<Deed> m_pending;    // "Choose a card in your hand", until the next deed says what for.
    std::optional<Deed> m_last;
    std::optional<Whose> m_lastPlayer;
    std::optional<Whose> m_lastHolder;
    Whose m_chosenSide = Whose::Own;
    bool m_outOfReach = false; // The last cards went where "it" cannot follow.
    std::size_t m_clausesOfLastSentence = 0;

    Whose m_actor = Whose::Own;     // Who a verb without a subject is for.
    std::optional<Whose> m_carried; // The subject of the verb before, in this sentence.
    bool m_carriesBaseForm = false;
    bool m_eachInTurn = false;  // What is said of "each player" is being read for one of them.
    bool m_paying = false;      // Cards of no named side are the player's own.
    bool m_replacing = false;   // Within an "instead" that has its condition.
    bool m_choosing = false;    // Within "Choose one".
    bool m_withThis = false;    // The words say "in this battle".
    bool m_itMayBeThis = false; // The pronoun that is being read is the subject of its clause.
    bool m_tookItForThis = false;
    bool m_saves = false;  // The trigger says "would be destroyed", which "instead" refers to.
    bool m_lifted = false; // Within a step that a condition follows.
    bool m_foe = false;    // The trigger says "against".

    /// Where each part came from, to point at it if the check refuses it.
    struct Origin {
        std::size_t begin;
        std::size_t end;
        std::optional<Deed> deed;
        std::optional<Quantity> compared;
    };
    int m_stepsLeft = 500;
    std::vector<Origin> m_origins;
    std::vector<Node> m_ranged;    // "At close range", once for each deed that it is said of.
    std::optional<Origin> m_while; // A condition that is meant to be judged all the time.
};

/// The first part of a sentence that says when it happens; null if there is none.
const Node* openerOf(const Node& sentence);
Clause onlyIf(std::vector<Comparing> parts, Clauses clauses);
Whose opposed(Whose whose);
/// Adds what `more` asks to `filter`; false if the two disagree about a part.
bool narrow(CardFilter& filter, const CardFilter& more);
Comparing compared(Quantity left, Relation relation, int number);
Quantity countOf(Selection cards);
/// Gives a duration to the lasting deeds that have none yet, and tells whether there were any.
bool fillDurations(Clauses& clauses, Duration duration);

} // namespace orbat::grammar
