<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CodeText</name>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n fault(s).</source>
        <translation>
            <numerusform>%1: %n fault.</numerusform>
            <numerusform>%1: %n faults.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DataText</name>
    <message numerus="yes">
        <source>%1 measured values cannot settle %n parameter(s) with an uncertainty. Measure more, or fit fewer.</source>
        <translation>
            <numerusform>%1 measured values cannot settle %n parameter with an uncertainty. Measure more, or fit fewer.</numerusform>
            <numerusform>%1 measured values cannot settle %n parameters with an uncertainty. Measure more, or fit fewer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LoopText</name>
    <message numerus="yes">
        <source>In %3, the computer set to %1 has drawn %n frame(s) and simulated %2.</source>
        <translation>
            <numerusform>In %3, the computer set to %1 has drawn %n frame and simulated %2.</numerusform>
            <numerusform>In %3, the computer set to %1 has drawn %n frames and simulated %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotionText</name>
    <message numerus="yes">
        <source>%1 has multiplied the energy by %2 in %n step(s).</source>
        <translation>
            <numerusform>%1 has multiplied the energy by %2 in %n step.</numerusform>
            <numerusform>%1 has multiplied the energy by %2 in %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gives the exact velocity after %n step(s), to within rounding.</source>
        <translation>
            <numerusform>%1 gives the exact velocity after %n step, to within rounding.</numerusform>
            <numerusform>%1 gives the exact velocity after %n steps, to within rounding.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gives the exact position after %n step(s), to within rounding.</source>
        <translation>
            <numerusform>%1 gives the exact position after %n step, to within rounding.</numerusform>
            <numerusform>%1 gives the exact position after %n steps, to within rounding.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is off by %2 in velocity after %n step(s).</source>
        <translation>
            <numerusform>%1 is off by %2 in velocity after %n step.</numerusform>
            <numerusform>%1 is off by %2 in velocity after %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is off by %2 in position after %n step(s).</source>
        <translation>
            <numerusform>%1 is off by %2 in position after %n step.</numerusform>
            <numerusform>%1 is off by %2 in position after %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is off by %2 after %n step(s).</source>
        <translation>
            <numerusform>%1 is off by %2 after %n step.</numerusform>
            <numerusform>%1 is off by %2 after %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message numerus="yes">
        <source>%Ln point(s) over %1. The model&apos;s t = 0 is the first.</source>
        <translation>
            <numerusform>%Ln point over %1. The model&apos;s t = 0 is the first.</numerusform>
            <numerusform>%Ln points over %1. The model&apos;s t = 0 is the first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rebond::Home</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
</TS>
