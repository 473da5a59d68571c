#include "app/coding/student_process.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include "model/core/pulse.h"

namespace rebond {

// A harness writes lines: `+` once it has loaded, `? t x v` to ask for an acceleration, `= JSON` for an
// answer, `! LINE text` for an error, `-` if the function is missing.

namespace {

constexpr int secondsToLoad = 5;
constexpr int secondsForACall = 2;
constexpr qsizetype longestQuotation = 300;

/// In plain words, in the place of what C++'s checks have printed.
QString takeCrashCause(QString& printed) {
  static const QRegularExpression check(R"((?m)^.*(: runtime error: |: Assertion ).*\n?)");
  const QString told = check.match(printed).captured();
  const bool lacksReturn = told.contains("without returning a value");
  if (!lacksReturn && !told.contains("size()") && !told.contains("out of bounds"))
    return CodeText::tr("The program crashed, or ran out of memory.");
  printed.remove(check);
  return lacksReturn ? CodeText::tr("This function ends without returning a value.")
                     : CodeText::tr("An index is out of range.");
}

}  // namespace

Reply StudentProcess::load() {
  if (child_ || program_.compilerFault())
    return {.fault = program_.compilerFault()};
  child_ = std::make_unique<ConfinedProcess>(program_.launch());
  Reply reply = listen(secondsToLoad, {});
  if (reply.fault)
    child_.reset();
  return reply;
}

Reply StudentProcess::call(const Case& arguments, const ForceLaw& force) {
  if (Reply loading = load(); loading.fault)
    return loading;
  const Signature& signature = program_.signature();
  child_->write(signature.request(arguments));
  return listen(secondsForACall,
                force || !signature.takesForce() ? force : accelerationFrom(arguments.front()));
}

Reply StudentProcess::listen(int seconds, const ForceLaw& force) {
  const QDeadlineTimer deadline = std::min(allTime_, QDeadlineTimer(std::chrono::seconds(seconds)));
  while (!deadline.hasExpired() && !child_->hasFlooded()) {
    pulse();
    if (!child_->canReadLine()) {
      if (child_->state() == QProcess::NotRunning)
        break;
      child_->waitForReadyRead(20);
      continue;
    }
    const QByteArray line = child_->readLine().trimmed();
    if (const QByteArrayList words = line.split(' '); force && words.size() == 4 && words[0] == "?") {
      child_->write(
          QByteArray::number(force(words[1].toDouble(), words[2].toDouble(), words[3].toDouble()), 'g', 17) +
          '\n');
      continue;
    }
    // A call, which has the shorter time, is never answered by the sign of loading.
    Reply reply = line == "+" && seconds == secondsToLoad ? Reply{} : read(line);
    reply.printed = child_->takePrinted();
    return reply;
  }
  return lost(seconds);
}

Reply StudentProcess::read(const QByteArray& line) const {
  const Signature& signature = program_.signature();
  const QString rest = QString::fromUtf8(line.mid(2, longestQuotation));
  if (line == "-")
    return {.fault = CodeFault{missingFunctionText(signature)}};
  if (line.startsWith('!'))
    return {.fault = CodeFault{rest.section(' ', 1),
                               std::clamp(rest.section(' ', 0, 0).toInt(), 0, program_.lineCount())}};
  const QJsonValue returned = QJsonDocument::fromJson('[' + line.mid(2) + ']').array().at(0);
  if (const std::optional<Numbers> answer = signature.answerIn(returned))
    return {*answer};
  return {.fault = CodeFault{returned.isNull()
                                 ? CodeText::tr("The function returned nothing. It must return %1.")
                                       .arg(signature.formText(language()))
                                 : CodeText::tr("The function returned %1. It must return %2.")
                                       .arg(returned.isBool()
                                                ? Signature{"", {}, Signature::Result::Truth, ""}.answerText(
                                                      {returned.toBool() ? 1.0 : 0.0}, language())
                                                : returned.toString(rest).left(longestQuotation),
                                            signature.formText(language()))}};
}

Reply StudentProcess::lost(int seconds) {
  const std::unique_ptr<ConfinedProcess> child = std::move(child_);
  Reply reply{.printed = child->takePrinted()};
  if (child->hasFlooded()) {
    reply.fault = {CodeText::tr("The program printed too much, and was stopped."), 0, true};
  } else if (allTime_.hasExpired()) {
    reply.fault = {CodeText::tr("The program is too slow to get through all the calls."), 0, true};
  } else if (child->state() != QProcess::NotRunning) {
    reply.fault = {
        CodeText::tr("The program gave no answer in %1 s, and was stopped. Look for a loop that never ends.")
            .arg(seconds),
        0, true};
  } else {
    const int line = program_.takeCrashLine(reply.printed);
    const QString cause = takeCrashCause(reply.printed);
    reply.fault = {child->hasCrashed() || line > 0
                       ? cause
                       : CodeText::tr("The program exited before it gave an answer."),
                   line};
  }
  return reply;
}

}  // namespace rebond
