#pragma once

#include "app/render/face/text_box.h"
#include "database/formats/themes/theme.h"

namespace orbat {

BoxLetters lettersOf(const FaceBox& box, const Theme& theme);

/// A frame's boxes as they lie on one card, and that card's text as it fits.
struct FaceLayout {
    FaceBoxes boxes{};
    std::optional<TextBlock> text{};
    double figuresScale = 1;

    /// Null if the frame has no such box.
    [[nodiscard]] const QRectF* areaOf(BoxContent content) const {
        const FaceBox* box = findBox(boxes, content);
        return box ? &box->area : nullptr;
    }
};

/// Stretches the boxes to a card of `size`. The text takes what the figures leave, and shares the height with the art.
FaceLayout layOutFace(const Card& card, const Catalogue& catalogue, const Theme& theme, QSizeF size);

/// What a box of the content `Field` says on this card, without its label.
std::string fieldOnFace(const std::string& field, const Card& card, const Catalogue& catalogue);
/// How a box names the custom field of that name.
std::string boxFieldFor(const std::string& customName);
/// Whether the card's face shows that custom field of it.
bool showsCustomField(const Theme& theme, const Card& card, const std::string& name);

} // namespace orbat
