#pragma once

#include "database/formats/decks/deck_formats.h"
#include "database/formats/io/xml_reader.h"

#include <QXmlStreamWriter>

#include <functional>

/// What the deck formats in XML share.
namespace orbat {

bool hasXmlRoot(std::string_view text, QStringView name);

/// One copy if the attribute is missing.
Result<int> copiesAttribute(const XmlReader& xml, QStringView attribute);

QByteArray xmlDocument(const char* root, const std::function<void(QXmlStreamWriter&)>& writeContent);

} // namespace orbat
