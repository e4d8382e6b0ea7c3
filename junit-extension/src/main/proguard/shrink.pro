# Removes what Coverwright never calls from the shaded libraries, and shortens the names in them. Our own classes keep their
# names and line numbers, and are rewritten in a form that compresses better. Nothing is optimised.
# Shrinking drops the stack maps, so -dontpreverify would leave classes that no JVM loads.
-injars '<work>/shaded.jar'
-outjars '<work>/shrunk.jar'

-keep class !org.coverwright.internal.shaded.**,** { *; }
-keepclassmembers enum * { *; }
-keeppackagenames
-dontusemixedcaseclassnames
-printmapping '<work>/library-names.txt'
-keepattributes SourceFile,LineNumberTable,Signature,InnerClasses,EnclosingMethod,Record,PermittedSubclasses,RuntimeVisibleAnnotations,AnnotationDefault
-dontoptimize
-dontnote

# Our own classes are kept whole, so what they refer to need not be known.
-dontwarn !org.coverwright.internal.shaded.**,org.coverwright.**
# Annotations, and kinds of compression that no workbook uses.
-dontwarn com.google.errorprone.**,com.github.luben.**,org.tukaani.**,org.coverwright.internal.shaded.commons.codec.**
