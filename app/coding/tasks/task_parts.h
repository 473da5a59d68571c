#pragma once

#include "app/coding/code_task.h"

namespace rebond {

// What the tasks share.

using CodeTasks = std::vector<std::unique_ptr<CodeTask>>;
void addOverlapTasks(CodeTasks& tasks);
void addProjectionTask(CodeTasks& tasks);
void addSatTask(CodeTasks& tasks);
void addSweptTask(CodeTasks& tasks);
void addGridTask(CodeTasks& tasks);
void addStepTasks(CodeTasks& tasks);
void addBounceTask(CodeTasks& tasks);

/// A case is not set closer than this to another outcome, unless it is a touch. In metres.
inline constexpr double fairMargin = 1e-3;
/// A gap or a depth up to this is a touch, on which either answer is right.
inline constexpr double touchMargin = 1e-7;

Scene labScene(const char* lab, std::vector<Body> bodies, const std::vector<Setting>& settings);

Bounds boxIn(const Numbers& numbers, std::size_t place = 0);
Numbers numbersOf(const Bounds& box);
Numbers drawBox(Dice dice, double reach, double largest);
Body boxBody(const char* name, const Bounds& box);

std::vector<Vec2> verticesIn(const Numbers& numbers);
Numbers numbersOf(const std::vector<Vec2>& vertices);
/// Convex and anticlockwise, from any of its corners.
std::vector<Vec2> drawPolygon(Dice dice, Vec2 centre, double reach);
/// With a true corner at each vertex.
bool isStrictlyConvex(const std::vector<Vec2>& vertices);
Body polygonBody(const char* name, const Numbers& numbers);
/// Throws InputError unless it is a convex polygon.
Numbers polygonIn(const Body& body);

/// Such as "Your code: no hit".
Label studentLabel(Vec2 at, const QString& answer, Vec2 towards);
/// Its points stop where they are no longer numbers.
Series studentCurve(const QString& name, std::vector<Vec2> points);
/// More steps of a student's code than this would be too slow to follow a slider.
inline constexpr Tick mostStudentSteps = 5'000;

}  // namespace rebond
