#include "app/desktop/look/style_forms.h"

#include "app/common/text.h"
#include "app/desktop/faces/symbol_icon.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"

#include <QComboBox>

#include "app/render/themes.h"
#include "core/cards/fields/field.h"
#include <set>

namespace orbat {
namespace {

template <class Value>
ThemeForm::Access<Value> ofTheme(Value Theme::*member) {
    return ThemeForm::accessTo<Value>([member](Theme& theme) { return &(theme.*member); });
}

/// An entry of a map, which an empty value removes.
template <class Value>
ThemeForm::Access<Value> entryOf(std::map<std::string, Value> Theme::*map, const std::function<std::string()>& key) {
    return {[map, key](Theme& theme) {
                return std::optional((theme.*map).contains(key()) ? (theme.*map).at(key()) : Value());
            },
            [map, key](Theme& theme, Value value) {
                if (value == Value())
                    (theme.*map).erase(key());
                else
                    (theme.*map)[key()] = std::move(value);
            }};
}

} // namespace

ThemeForm* makeFrameForm(Desk& desk, ThemeDraft& draft) {
    auto* form = new ThemeForm(desk, draft);
    const auto ofFrame = [&draft]<class Value>(Value FrameStyle::*member) {
        return ThemeForm::Part<Value>(
            [&draft, member](Theme& theme) { return draft.kind() ? &(draft.frameIn(theme)->*member) : nullptr; });
    };
    const auto ofBack = [&draft]<class Value>(Value BackStyle::*member) {
        return ThemeForm::accessTo<Value>(
            [&draft, member](Theme& theme) { return draft.kind() ? nullptr : &(theme.back.*member); });
    };
    const auto measure = [&draft](BoxContent needed, double (*get)(const FaceBoxes&)) {
        return [&draft, needed, get](Theme& theme) {
            return draft.kind() && findBox(draft.frameIn(theme)->boxes, needed)
                       ? std::optional(get(draft.frameIn(theme)->boxes))
                       : std::nullopt;
        };
    };
    const QString color = worded(msg("Themes", "Colour"));
    const QString ink = worded(msg("Themes", "Ink"));
    const QString picture = worded(msg("Themes", "Picture"));
    const QString millimetres = worded(msg("Themes", " mm"));
    form->addColor("frameColor", color, ThemeForm::accessTo(ofFrame(&FrameStyle::color)));
    form->addColor("frameInk", ink, ThemeForm::accessTo(ofFrame(&FrameStyle::ink)));
    form->addWord("frameCorners", worded(msg("Themes", "Corners")),
                  {worded(msg("Themes", "Square")), worded(msg("Themes", "Cut")), worded(msg("Themes", "Round")),
                   worded(msg("Themes", "Notched"))},
                  ofFrame(&FrameStyle::corners));
    form->addPicture("framePicture", picture, ThemeForm::accessTo(ofFrame(&FrameStyle::picture)));
    form->addNumber("artHeight", worded(msg("Themes", "Height of the art")),
                    {measure(BoxContent::Art, artHeightOf),
                     [&draft](Theme& theme, double height) { setArtHeight(draft.frameIn(theme)->boxes, height); }},
                    14, 60, millimetres, 10);
    form->addNumber("border", worded(msg("Themes", "Border of all kinds")),
                    {measure(BoxContent::Panel, borderOf),
                     [](Theme& theme, double border) {
                         for (FrameStyle& frame : theme.frames)
                             setBorder(frame.boxes, border);
                     }},
                    1, 5, millimetres, 10);

    form->addColor("backColor", color, ofBack(&BackStyle::color));
    form->addColor("backInk", ink, ofBack(&BackStyle::ink));
    form->addText("backTitle", worded(msg("Themes", "Title")), ofBack(&BackStyle::title));
    form->addText("backSubtitle", worded(msg("Themes", "Subtitle")), ofBack(&BackStyle::subtitle));
    ThemeForm::Access<QByteArray> emblem = entryOf(&Theme::icons, [] { return "emblem"; });
    emblem.get = [&draft, get = emblem.get](Theme& theme) { return draft.kind() ? std::nullopt : get(theme); };
    form->addPicture("backEmblem", worded(msg("Themes", "Emblem")), emblem);
    form->addPicture("backPicture", worded(msg("Themes", "Whole back")), ofBack(&BackStyle::picture));
    return form;
}

ThemeForm* makeCommonForm(Desk& desk, ThemeDraft& draft) {
    auto* form = new ThemeForm(desk, draft);
    form->addFont("titleFont", worded(msg("Themes", "Titles")), ofTheme(&Theme::titleFont));
    form->addFont("bodyFont", worded(msg("Themes", "Rules text")), ofTheme(&Theme::bodyFont));
    form->addRow(
        {}, makeLabel(
                worded(msg(
                    "Themes",
                    "A font from a file travels with the set. Any other must be installed on each player’s computer.")),
                TextStyle::Muted));
    form->addColor("paper", worded(msg("Themes", "Paper")), ofTheme(&Theme::paper));
    form->addColor("ink", worded(msg("Themes", "Ink")), ofTheme(&Theme::ink));
    form->addColor("faint", worded(nameOf(Field::Flavor)), ofTheme(&Theme::faint));
    form->addColor("silhouette", worded(nameOf(Field::Silhouette)), ofTheme(&Theme::silhouette));
    form->addWord<ArtPlacement>("artPlacement", worded(nameOf(Field::Art)),
                                {worded(msg("Themes", "In its box")), worded(msg("Themes", "Over the whole card"))},
                                [](Theme& theme) { return &theme.art; });
    form->addNumber("artOpacity", worded(msg("Themes", "Strength of the art")), ofTheme(&Theme::artOpacity), 0, 100,
                    " %", 0.01);
    form->addNumber("panelOpacity", worded(msg("Themes", "Strength of the paper")), ofTheme(&Theme::panelOpacity), 0,
                    100, " %", 0.01);
    form->addFlag("outlines", worded(msg("Themes", "Lines in place of tints, to save ink")), ofTheme(&Theme::outlines));
    form->addHeading(worded(msg("Aids", "Tokens")));
    for (const Token token : allOf<Token>())
        form->addColor("tokenColor", worded(nameOf(token)), ThemeForm::accessTo<QColor>([token](Theme& theme) {
                           return &theme.tokens[static_cast<std::size_t>(token)];
                       }));
    return form;
}

ThemeForm* makeEmblemForm(Desk& desk, ThemeDraft& draft, const Catalogue& catalogue, const std::string& setId) {
    constexpr std::size_t mostFactions = 30;
    auto* form = new ThemeForm(desk, draft);
    std::set<std::string> factions;
    for (const Card* card : catalogue.cardsOf(setId)) {
        if (factions.size() < mostFactions)
            factions.insert(card->faction);
    }
    for (const std::string& faction : factions) {
        form->addHeading(worded(factionName(faction, catalogue.sets())).left(40));
        form->addPicture("factionEmblem", worded(msg("Themes", "Emblem")),
                         entryOf(&Theme::icons, [faction] { return "faction-" + faction; }));
        form->addColor("factionColor", worded(msg("Themes", "Colour")),
                       entryOf(&Theme::factions, [faction] { return faction; }),
                       !defaultTheme().factions.contains(faction));
    }

    form->addHeading(worded(msg("Themes", "Other icons")));
    auto* icons = new QComboBox;
    icons->setAccessibleName(worded(msg("Themes", "Icon")));
    for (const QString& name : symbolNames())
        icons->addItem(symbolIcon(name), name);
    form->addRow(icons->accessibleName(), icons);
    form->addPicture("otherIcon", worded(msg("Themes", "Picture")),
                     entryOf(&Theme::icons, [icons] { return icons->currentText().toStdString(); }));
    QObject::connect(icons, &QComboBox::activated, form, &ThemeForm::refresh);
    return form;
}

} // namespace orbat
