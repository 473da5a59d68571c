#pragma once

#include <array>
#include <optional>

#include <QStringList>

namespace rebond {

/// What students program in.
enum class CodeLanguage : std::uint8_t { Python, JavaScript, Cpp };
inline constexpr std::array allCodeLanguages{CodeLanguage::Python, CodeLanguage::JavaScript,
                                             CodeLanguage::Cpp};

/// "python", "js" or "cpp".
QString idOf(CodeLanguage language);
QString nameOf(CodeLanguage language);
QString extensionOf(CodeLanguage language);
/// By its id, its name or the extension of its files.
std::optional<CodeLanguage> codeLanguageNamed(const QString& name);

/// The one in which lessons show their listings, from when they are next read.
CodeLanguage currentCodeLanguage();
void setCodeLanguage(CodeLanguage language);

/// The definitions of a task's solution, in order, with what they import. Empty if there is no such task.
QStringList solutionParts(const QString& task, CodeLanguage language);
/// The resource that holds a whole program of the course. Empty if there is none of that name.
QString programFile(const QString& name, CodeLanguage language);
/// For `TASK`, `TASK#function,function` or a program's name. Empty if it names nothing.
QString listingNamed(const QString& reference, CodeLanguage language);

}  // namespace rebond
