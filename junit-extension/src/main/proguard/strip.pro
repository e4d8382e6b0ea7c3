# Removes the line numbers from the shaded libraries. ProGuard keeps an attribute in all classes or in none, so this is a second run.
-injars '<work>/shrunk.jar'(**/shaded/**)
-outjars '<work>/stripped.jar'
-libraryjars '<work>/shrunk.jar'(!**/shaded/**)

-keep class ** { *; }
-keepattributes Signature,InnerClasses,EnclosingMethod,Record,PermittedSubclasses,RuntimeVisibleAnnotations,AnnotationDefault
-dontshrink
-dontoptimize
-dontnote
-dontwarn
