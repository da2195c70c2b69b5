#pragma once

#include "core/text/message.h"
#include "core/text/spelling.h"

#include <QByteArray>
#include <QColor>
#include <QRectF>

#include <string>
#include <vector>

namespace orbat {

/// Faces are laid out in tenths of a millimetre on a standard card. Other proportions get more width or more height.
inline constexpr QSizeF designSize{630, 880};

/// What a box of a face shows.
enum class BoxContent : std::uint8_t {
    Panel,
    Art,
    Type,
    Figures,
    Text,
    Cost,
    Name,
    FactionMark,
    Tech,
    Armor,
    UseCost,
    Field,
    Picture
};
enum class BoxAlignment : std::uint8_t { Left, Center, Right };
enum class BoxFont : std::uint8_t { Title, Body };

template <>
struct Spellings<BoxContent> {
    static constexpr auto words = spellings("panel", "art", "type", "figures", "text", "cost", "name", "faction-mark",
                                            "tech", "armor", "use-cost", "field", "picture");
};
template <>
struct Spellings<BoxAlignment> {
    static constexpr auto words = spellings("left", "center", "right");
};
template <>
struct Spellings<BoxFont> {
    static constexpr auto words = spellings("title", "body");
};

struct FaceBox {
    BoxContent content = BoxContent::Field;
    QRectF area{};
    std::string field{}; // For `Field`: "set", "version", a card's field, a custom field, or empty for the label alone.
    std::string label{}; // Stands before the field's value, and only if there is one.
    QByteArray picture{}; // For `Picture`.

    // For the name, the text and fields:
    double size = 20; // Of the letters, at most.
    QColor color{};   // Invalid for the ink that suits its place.
    BoxAlignment alignment = BoxAlignment::Left;
    BoxFont font = BoxFont::Title;
    bool bold = false;

    [[nodiscard]] bool hasLetters() const {
        return content == BoxContent::Name || content == BoxContent::Text || content == BoxContent::Field;
    }
    /// A face has any number of fields and pictures, but one at most of each other box.
    [[nodiscard]] bool mayRepeat() const { return content == BoxContent::Field || content == BoxContent::Picture; }
    bool operator==(const FaceBox&) const = default;
};

/// From the back to the front.
using FaceBoxes = std::vector<FaceBox>;

inline constexpr int mostBoxesOnFace = 60;
inline constexpr double leastBoxSide = 10;
inline constexpr double leastLetterSize = 10;
inline constexpr double mostLetterSize = 150;

/// With the letters that suit its content.
FaceBox usualBox(BoxContent content, const QRectF& area = {});
Message nameOf(BoxContent content);

const FaceBox* findBox(const FaceBoxes& boxes, BoxContent content);
FaceBox* findBox(FaceBoxes& boxes, BoxContent content);

/// Whether the text lies below the art, so that the two can trade height.
bool artGivesWayToText(const FaceBoxes& boxes);

/// How far to move the parts of a face. The middle is what lies from the lower half of the art to the top of the text.
struct FaceShift {
    double left = 0;
    double right = 0;
    double head = 0;
    double middle = 0;
    double foot = 0;
};
/// A small box moves as a whole. A large one has each edge moved with the part that it lies in.
void shiftBoxes(FaceBoxes& boxes, const FaceShift& shift);

/// The panel's distance from the card's left edge. Setting it moves the boxes at all four edges.
double borderOf(const FaceBoxes& boxes);
void setBorder(FaceBoxes& boxes, double border);
/// Setting it moves all that lies between the art and the text.
double artHeightOf(const FaceBoxes& boxes);
void setArtHeight(FaceBoxes& boxes, double height);

} // namespace orbat
