#pragma once

#include <QByteArray>

#include <functional>
#include <string>

namespace orbat {

/// Gives the bytes of a picture file by its key, or none if there is no such picture. Safe to call from any thread.
using PictureSource = std::function<QByteArray(const std::string& key)>;

/// The key under which a library keeps these bytes: their SHA-256, in hex.
std::string pictureKey(const QByteArray& bytes);

} // namespace orbat
